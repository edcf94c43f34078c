import { Instrumentation, type InstrumentationConfig } from '@spanglass/core';
import { langchainInstrumentor } from './instrumentor.ts';

export { langchainInstrumentor };

/**
 * Instruments LangChain and LangGraph: graphs, nodes, chains, models, tools and retrievers.
 */
export class LangChainInstrumentation extends Instrumentation {
  /** Enables the instrumentation unless `config.enabled` is false. `config` defaults to `{}`. */
  constructor(config?: InstrumentationConfig) {
    super(langchainInstrumentor, config);
  }
}
