import { createResponseFactory, createStubFetch } from '../harness/stub-fetch.ts';
import { cloneThroughJson, generateProse, generateToolDefinitions } from '../harness/inputs.ts';
import type { Suite, Workload } from '../harness/suite.ts';
import { openaiSubjects } from '../openai/subjects.ts';

type Create = (request: object) => Promise<unknown>;

const URL = 'https://api.openai.com/v1/chat/completions';
const model = 'gpt-4o-mini';
const STREAM = { stream: true, stream_options: { include_usage: true } };

/** `prepareCall` receives `chat.completions.create`, and prepares one call. */
const prepareCalls =
  (
    responseText: string,
    prepareCall: (create: Create) => () => () => Promise<unknown>,
    body = {},
  ): Workload['prepare'] =>
  (loadModule, wrap) => {
    const fetch = createStubFetch(
      createResponseFactory(URL, body, { text: responseText, model: 'gpt-4o-mini-2024-07-18' }),
    );
    const { completions } = wrap(new (loadModule('openai').OpenAI)({ apiKey: 'none', fetch })).chat;
    return prepareCall((request) => completions.create(request));
  };

const createSmallRequest = (): object =>
  cloneThroughJson({
    model,
    temperature: 0.2,
    messages: [{ role: 'user', content: generateProse(60) }],
  });

const prepareSmallCall = prepareCalls('It arrives tomorrow.', (create) => () => {
  const request = createSmallRequest();
  return () => create(request);
});

const prepareStream = prepareCalls(
  'word '.repeat(497).trim(),
  (create) => () => {
    const request = { ...createSmallRequest(), ...STREAM };
    return async () => {
      let chunks = 0;
      const result = await create(request);
      if (typeof result === 'function') await result(() => (chunks += 1));
      else for await (const _ of result as AsyncIterable<unknown>) chunks += 1;
      if (chunks !== 500) throw new Error(`The stream had ${chunks} chunks.`);
    };
  },
  STREAM,
);

function createAgentRequest(): object {
  const history = Array.from({ length: 60 }, (_, turn) => ({
    role: turn % 2 ? 'assistant' : 'user',
    content: generateProse(3100),
  }));
  const tools = generateToolDefinitions(20).map(({ schema, ...named }) => ({
    type: 'function',
    function: { ...named, parameters: schema },
  }));
  return cloneThroughJson({
    model,
    messages: [{ role: 'system', content: generateProse(12_000) }, ...history],
    tools,
  });
}

const prepareLargeCall = (copy: (request: object) => object): Workload['prepare'] =>
  prepareCalls(generateProse(400), (create) => {
    const original = createAgentRequest();
    return () => {
      const request = copy(original);
      return () => create(request);
    };
  });

const prepareConversation = prepareCalls(generateProse(600), (create) => () => {
  const [system, ...questions] = cloneThroughJson([
    generateProse(2000),
    ...Array.from({ length: 50 }, () => generateProse(400)),
  ]);
  const responses = cloneThroughJson(questions.map(() => generateProse(600)));
  return async () => {
    const messages: object[] = [{ role: 'system', content: system }];
    for (const [turn, content] of questions.entries()) {
      messages.push({ role: 'user', content });
      await create({ model, messages });
      messages.push({ role: 'assistant', content: responses[turn] });
    }
  };
});

export const suite: Suite = {
  title: 'OpenAI chat',
  subjects: openaiSubjects,
  workloads: {
    'a small call': { callsPerRound: 1500, prepare: prepareSmallCall },
    'a small call, content on': { callsPerRound: 1500, content: true, prepare: prepareSmallCall },
    'a small call, export included': {
      callsPerRound: 1500,
      includesExport: true,
      prepare: prepareSmallCall,
    },
    'a 500-chunk stream': { callsPerRound: 40, prepare: prepareStream },
    'a 218 KB agent request': {
      callsPerRound: 150,
      prepare: prepareLargeCall((request) => ({ ...request })),
    },
    'a 218 KB agent request, rebuilt for each call': {
      callsPerRound: 150,
      prepare: prepareLargeCall(cloneThroughJson),
    },
    'a 50-turn conversation, content on': {
      callsPerRound: 8,
      content: true,
      prepare: prepareConversation,
    },
  },
};
