import { BedrockRuntime } from '@aws-sdk/client-bedrock-runtime';
import { instrumentWith } from '@spanglass/core';
import { createBedrockOptions, createMemoryProvider } from '@spanglass/test-utils';
import { bedrockInstrumentor } from '../../src/index.ts';

export const CLAUDE_MODEL_ID = 'us.anthropic.claude-sonnet-4-5-20250929-v1:0';

export const instrumentor = bedrockInstrumentor;

/** The SDK's default strategy reports its random delay in `$metadata`, so results would differ. */
const retryStrategy = {
  acquireInitialRetryToken: async () => ({ getRetryCount: () => 0 }),
  async refreshRetryTokenForRetry(token, { errorType }) {
    if (errorType !== 'THROTTLING' || token.getRetryCount() > 1) throw new Error('No retry');
    return { getRetryCount: () => token.getRetryCount() + 1, getRetryDelay: () => 1 };
  },
  recordSuccess() {},
};

export const createClient = (fetch, options = {}) =>
  new BedrockRuntime({ ...createBedrockOptions(fetch), retryStrategy, ...options });

/** Creates an instrumented client whose requests go to an in-memory provider that runs `script`. */
export const createScriptedClient = (script, format, options) =>
  instrumentWith([instrumentor], createClient(createMemoryProvider(script, format).fetch, options));
