// The same agent loop for each framework: three model calls, and a tool call after the first two.
import type { Turn } from '@spanglass/test-utils/provider';
import { createResponseFactory, createStubFetch } from './stub-fetch.ts';
import { cloneThroughJson, generateProse, generateToolDefinitions } from './inputs.ts';
import type { LoadModule, Workload } from './suite.ts';

export interface Loop {
  fetch: typeof fetch;
  model: string;
  instructions: string;
  tools: { name: string; description: string; schema: object; execute: () => object }[];
  stream: boolean;
}

export interface LoopMessage {
  role: 'user' | 'assistant';
  content: string;
}

/** Builds an agent, and returns a function that runs it and resolves to its response. */
export type BuildAgent = (
  loadModule: LoadModule,
  loop: Loop,
  wrap: <Options>(options: Options) => Options,
) => (messages: LoopMessage[]) => Promise<unknown>;

const URL = 'https://api.openai.com/v1/chat/completions';
const RESPONSE_TEXT = 'word '.repeat(100).trim();

function createLoopFetch(stream: boolean): typeof fetch {
  const createToolTurn = (name: string): Turn => ({
    toolCalls: [{ name, id: `call_${name}`, arguments: { field_0: 'A-1001' } }],
  });
  const body = { stream, stream_options: { include_usage: true } };
  const replies = [createToolTurn('tool_0'), createToolTurn('tool_1'), { text: RESPONSE_TEXT }].map(
    (turn, index) =>
      createResponseFactory(
        URL,
        body,
        { ...turn, model: 'gpt-4o-mini-2024-07-18' },
        undefined,
        index,
      ),
  );
  return createStubFetch(...replies);
}

export function createAgentLoopWorkloads(
  build: BuildAgent,
  batch: number,
): Record<string, Workload> {
  const prepareLoop =
    (historyLength: number, stream = false): Workload['prepare'] =>
    (loadModule, wrap) => {
      const executeTool = (): object => ({ status: 'shipped', note: generateProse(200) });
      const tools = generateToolDefinitions(5).map((tool) => ({ ...tool, execute: executeTool }));
      const loop = {
        fetch: createLoopFetch(stream),
        model: 'gpt-4o-mini',
        instructions: generateProse(1500),
        tools,
        stream,
      };
      const run = build(loadModule, loop, wrap);
      return () => {
        const messages = Array.from({ length: historyLength }, (_, turn): LoopMessage => ({
          role: turn % 2 ? 'assistant' : 'user',
          content: generateProse(400),
        }));
        const inputMessages = cloneThroughJson(messages);
        return async () => {
          if ((await run(inputMessages)) !== RESPONSE_TEXT)
            throw new Error('The agent loop did not return the expected response.');
        };
      };
    };
  return {
    'an agent loop': { callsPerRound: batch, prepare: prepareLoop(1) },
    'an agent loop, streamed': {
      callsPerRound: Math.ceil(batch / 3),
      prepare: prepareLoop(1, true),
    },
    'an agent loop after 20 turns, content on': {
      callsPerRound: Math.ceil(batch / 2),
      content: true,
      prepare: prepareLoop(41),
    },
  };
}
