import { createResponseFactory, createStubFetch } from '../harness/stub-fetch.ts';
import { uninstrumented, spanglass } from '../harness/host-sdk.ts';
import { cloneThroughJson, generateProse, generateToolDefinitions } from '../harness/inputs.ts';
import { createSpanBaseline } from '../harness/span-baseline.ts';
import type { Suite, Workload } from '../harness/suite.ts';

const MODEL = 'gemini-2.5-flash';

const prepareCalls =
  (method: string, text: string, turns = 0): Workload['prepare'] =>
  (loadModule, wrap) => {
    const isStreaming = method === 'streamGenerateContent';
    const url = `https://generativelanguage.googleapis.com/v1beta/models/${MODEL}:${method}`;
    const fetch = createStubFetch(createResponseFactory(url, {}, { text }));
    const { models } = new (loadModule('@google/genai').GoogleGenAI)({
      apiKey: 'none',
      httpOptions: { fetch },
    });
    const createTurn = (length: number): object => ({
      role: 'user',
      parts: [{ text: generateProse(length) }],
    });
    const history = Array.from({ length: turns }, () => createTurn(2000));
    const functionDeclarations = generateToolDefinitions(20).map(({ schema, ...tool }) => ({
      ...tool,
      parametersJsonSchema: schema,
    }));
    const config = turns > 0 ? { tools: [{ functionDeclarations }] } : {};
    return () => {
      const request = cloneThroughJson({
        model: MODEL,
        contents: [...history, createTurn(60)],
        config,
      });
      return wrap(async () => {
        if (!isStreaming) return models.generateContent(request);
        for await (const chunk of await models.generateContentStream(request))
          if (!chunk.candidates) throw new Error('A chunk had no candidate.');
      });
    };
  };

const longHistory = prepareCalls('generateContent', 'It arrives tomorrow.', 100);

export const suite: Suite = {
  title: 'Google GenAI',
  subjects: { uninstrumented, 'a hand-written span': createSpanBaseline(), Spanglass: spanglass },
  workloads: {
    'a small call': {
      callsPerRound: 1000,
      prepare: prepareCalls('generateContent', 'It arrives tomorrow.'),
    },
    'a 500-chunk stream': {
      callsPerRound: 5,
      prepare: prepareCalls('streamGenerateContent', 'word '.repeat(499).trim()),
    },
    'a 218 KB request': { callsPerRound: 100, prepare: longHistory },
    'a 218 KB request, content on': { callsPerRound: 100, content: true, prepare: longHistory },
  },
};
