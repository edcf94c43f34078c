import { createBedrockOptions } from '@spanglass/test-utils/provider';
import { createResponseFactory, createStubFetch } from '../harness/stub-fetch.ts';
import { uninstrumented, spanglass } from '../harness/host-sdk.ts';
import { cloneThroughJson, generateProse } from '../harness/inputs.ts';
import { createSpanBaseline } from '../harness/span-baseline.ts';
import type { Suite, Workload } from '../harness/suite.ts';

const modelId = 'us.anthropic.claude-sonnet-4-5-20250929-v1:0';
const METHODS = {
  converse: 'converse',
  'converse-stream': 'converseStream',
  invoke: 'invokeModel',
};

function createRequest(path: string, texts: string[]): object {
  const messages = texts.map((text) => ({
    role: 'user',
    content: path === 'invoke' ? text : [{ text }],
  }));
  return path === 'invoke'
    ? { modelId, body: JSON.stringify({ anthropic_version: 'bedrock-2023-05-31', messages }) }
    : { modelId, messages };
}

const prepareCalls =
  (path: keyof typeof METHODS, text: string, turns = 0): Workload['prepare'] =>
  (loadModule, wrap) => {
    const fetch = createStubFetch(
      createResponseFactory(`https://bedrock.test/model/any/${path}`, {}, { text }),
    );
    const { BedrockRuntime } = loadModule('@aws-sdk/client-bedrock-runtime');
    const client = new BedrockRuntime(createBedrockOptions(fetch));
    const history = Array.from({ length: turns }, () => generateProse(2000));
    return () => {
      const request = cloneThroughJson(createRequest(path, [...history, generateProse(60)]));
      return wrap(async () => {
        const { stream = [] } = await client[METHODS[path]](request);
        for await (const event of stream) if (!event) throw new Error('An event was empty.');
      });
    };
  };

export const suite: Suite = {
  title: 'Amazon Bedrock',
  subjects: { uninstrumented, 'a hand-written span': createSpanBaseline(), Spanglass: spanglass },
  workloads: {
    'a small call': {
      callsPerRound: 400,
      prepare: prepareCalls('converse', 'It arrives tomorrow.'),
    },
    'a 500-chunk stream': {
      callsPerRound: 10,
      prepare: prepareCalls('converse-stream', 'word '.repeat(497).trim()),
    },
    'a 200 KB InvokeModel request': {
      callsPerRound: 100,
      prepare: prepareCalls('invoke', 'It arrives tomorrow.', 100),
    },
  },
};
