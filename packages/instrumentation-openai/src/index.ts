import { Instrumentation, type InstrumentationConfig } from '@spanglass/core';
import { openaiInstrumentor } from './instrumentor.ts';

export { openaiInstrumentor };

/**
 * Instruments `openai`: chat completions, completions, embeddings and Responses, including
 * `runTools()` and WebSocket connections.
 */
export class OpenAIInstrumentation extends Instrumentation {
  /** Enables the instrumentation unless `config.enabled` is false. `config` defaults to `{}`. */
  constructor(config?: InstrumentationConfig) {
    super(openaiInstrumentor, config);
  }
}
