import { Instrumentation, type InstrumentationConfig } from '@spanglass/core';
import { aiSdkInstrumentor } from './instrumentor.ts';

export { aiSdkInstrumentor };

/**
 * Instruments the Vercel AI SDK (`ai`): text generation, object generation, embeddings, agents and
 * tool calls.
 */
export class AiSdkInstrumentation extends Instrumentation {
  /** Enables the instrumentation unless `config.enabled` is false. `config` defaults to `{}`. */
  constructor(config?: InstrumentationConfig) {
    super(aiSdkInstrumentor, config);
  }
}
