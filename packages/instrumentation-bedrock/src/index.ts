import { Instrumentation, type InstrumentationConfig } from '@spanglass/core';
import { bedrockInstrumentor } from './instrumentor.ts';

export { bedrockInstrumentor };

/**
 * Instruments `@aws-sdk/client-bedrock-runtime`: Converse and InvokeModel commands, with or without
 * streaming.
 */
export class BedrockInstrumentation extends Instrumentation {
  /** Enables the instrumentation unless `config.enabled` is false. `config` defaults to `{}`. */
  constructor(config?: InstrumentationConfig) {
    super(bedrockInstrumentor, config);
  }
}
