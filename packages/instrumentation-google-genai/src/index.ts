import { Instrumentation, type InstrumentationConfig } from '@spanglass/core';
import { googleGenAIInstrumentor } from './instrumentor.ts';

export { googleGenAIInstrumentor };

/**
 * Instruments `@google/genai`: content generation, embeddings, interactions and automatic function
 * calling.
 */
export class GoogleGenAIInstrumentation extends Instrumentation {
  /** Enables the instrumentation unless `config.enabled` is false. `config` defaults to `{}`. */
  constructor(config?: InstrumentationConfig) {
    super(googleGenAIInstrumentor, config);
  }
}
