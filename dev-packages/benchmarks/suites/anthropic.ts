import { createResponseFactory, createStubFetch } from '../harness/stub-fetch.ts';
import { uninstrumented, spanglass, startSdk3 } from '../harness/host-sdk.ts';
import { cloneThroughJson, generateProse } from '../harness/inputs.ts';
import type { Suite, Workload } from '../harness/suite.ts';

const prepareCalls =
  (text: string, stream: boolean): Workload['prepare'] =>
  (loadModule) => {
    const fetch = createStubFetch(
      createResponseFactory(
        'https://api.anthropic.com/v1/messages',
        { stream },
        { text, model: 'claude-haiku-4-5-20251001' },
      ),
    );
    const { messages } = new (loadModule('@anthropic-ai/sdk').Anthropic)({ apiKey: 'none', fetch });
    return () => {
      const request = cloneThroughJson({
        model: 'claude-haiku-4-5',
        max_tokens: 100,
        stream,
        messages: [{ role: 'user', content: generateProse(60) }],
      });
      return async () => {
        const result = await messages.create(request);
        if (stream)
          for await (const event of result)
            if (!event.type) throw new Error('An event had no type.');
      };
    };
  };

export const suite: Suite = {
  title: 'Anthropic messages',
  subjects: {
    uninstrumented,
    Spanglass: spanglass,
    "the SDK's own spans": { role: 'peer', start: startSdk3 },
  },
  workloads: {
    'a small call': { callsPerRound: 1000, prepare: prepareCalls('It arrives tomorrow.', false) },
    'a 500-chunk stream': {
      callsPerRound: 30,
      prepare: prepareCalls('word '.repeat(495).trim(), true),
    },
  },
};
