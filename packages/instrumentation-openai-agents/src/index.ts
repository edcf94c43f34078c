import { Instrumentation, type InstrumentationConfig } from '@spanglass/core';
import { openaiAgentsInstrumentor } from './instrumentor.ts';

export { openaiAgentsInstrumentor };

/**
 * Instruments the OpenAI Agents SDK (`@openai/agents`): agent runs, handoffs, tools, guardrails and
 * model calls.
 */
export class OpenAIAgentsInstrumentation extends Instrumentation {
  /** Enables the instrumentation unless `config.enabled` is false. `config` defaults to `{}`. */
  constructor(config?: InstrumentationConfig) {
    super(openaiAgentsInstrumentor, config);
  }
}
