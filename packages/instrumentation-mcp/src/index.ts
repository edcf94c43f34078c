import { Instrumentation, type InstrumentationConfig } from '@spanglass/core';
import { mcpInstrumentor } from './instrumentor.ts';

export { mcpInstrumentor };

/**
 * Instruments the Model Context Protocol SDKs: client and server requests.
 */
export class McpInstrumentation extends Instrumentation {
  /** Enables the instrumentation unless `config.enabled` is false. `config` defaults to `{}`. */
  constructor(config?: InstrumentationConfig) {
    super(mcpInstrumentor, config);
  }
}
