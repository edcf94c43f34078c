import { instrumentWith } from '@spanglass/core';
import { createMemoryProvider, type Script } from '@spanglass/test-utils/provider';
import OpenAI, { type ClientOptions } from 'openai';
import { openaiInstrumentor } from '../../src/index.ts';

export const REQUEST = {
  model: 'gpt-4o-mini',
  messages: [{ role: 'user' as const, content: 'Where is my parcel?' }],
};

/** Creates an instrumented client of an in-memory provider, with functions that send `REQUEST`. */
export function createScriptedClient(
  script: Script = { text: 'On its way.' },
  options: ClientOptions = {},
) {
  const { fetch, exchanges } = createMemoryProvider(script);
  const client = instrumentWith(
    [openaiInstrumentor],
    new OpenAI({ apiKey: 'test', fetch, ...options }),
  );
  return {
    client,
    exchanges,
    sendChat: (overrides = {}) => client.chat.completions.create({ ...REQUEST, ...overrides }),
    streamChat: (overrides = {}) =>
      client.chat.completions.create({
        ...REQUEST,
        stream: true,
        stream_options: { include_usage: true },
        ...overrides,
      }),
  };
}
