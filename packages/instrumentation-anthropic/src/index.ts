import { Instrumentation, type InstrumentationConfig } from '@spanglass/core';
import { anthropicInstrumentor } from './instrumentor.ts';

export { anthropicInstrumentor };

/**
 * Instruments `@anthropic-ai/sdk`: Messages API calls, message threads and the tool runner.
 */
export class AnthropicInstrumentation extends Instrumentation {
  /** Enables the instrumentation unless `config.enabled` is false. `config` defaults to `{}`. */
  constructor(config?: InstrumentationConfig) {
    super(anthropicInstrumentor, config);
  }
}
