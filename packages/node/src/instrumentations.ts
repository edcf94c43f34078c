import { Instrumentation, type Instrumentor, instrumentWith } from '@spanglass/core';
import { aiSdkInstrumentor } from '@spanglass/instrumentation-ai-sdk';
import { anthropicInstrumentor } from '@spanglass/instrumentation-anthropic';
import { bedrockInstrumentor } from '@spanglass/instrumentation-bedrock';
import { googleGenAIInstrumentor } from '@spanglass/instrumentation-google-genai';
import { langchainInstrumentor } from '@spanglass/instrumentation-langchain';
import { mcpInstrumentor } from '@spanglass/instrumentation-mcp';
import { openaiInstrumentor } from '@spanglass/instrumentation-openai';
import { openaiAgentsInstrumentor } from '@spanglass/instrumentation-openai-agents';

const INSTRUMENTORS: readonly Instrumentor[] = [
  openaiInstrumentor,
  anthropicInstrumentor,
  googleGenAIInstrumentor,
  bedrockInstrumentor,
  mcpInstrumentor,
  aiSdkInstrumentor,
  langchainInstrumentor,
  openaiAgentsInstrumentor,
];

/** Creates one instrumentation for each supported SDK. They are disabled until `enable()` is called. */
export function createInstrumentations(): Instrumentation[] {
  return INSTRUMENTORS.map((instrumentor) => new Instrumentation(instrumentor, { enabled: false }));
}

/** Instruments an SDK client or module where no loader hook runs, as in a bundle. Returns its argument. */
export function instrument<Target>(clientOrModule: Target): Target {
  return instrumentWith(INSTRUMENTORS, clientOrModule);
}
