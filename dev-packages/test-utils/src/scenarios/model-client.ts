// Calls the OpenAI or Anthropic SDK against an in-memory provider.
import Anthropic from '@anthropic-ai/sdk';
import OpenAI from 'openai';
import { createMemoryProvider, type Turn } from '../provider/index.ts';

export interface ModelRequest {
  provider: 'openai' | 'anthropic';
  model: string;
  system?: string;
  tools?: string[];
}

export const createErrorTurn = (status: number, code: string, message: string): Turn => ({
  error: { status, code, message },
  headers: { 'retry-after-ms': '1' },
});

const SCHEMA = { type: 'object' as const, properties: { id: { type: 'number' } } };

let script: Turn[] = [];
const mockProvider = createMemoryProvider(
  () => (script.length > 1 ? script.shift() : script[0]) ?? {},
);
const options = {
  apiKey: 'scripted',
  baseURL: 'http://127.0.0.1:9',
  fetch: mockProvider.fetch,
  maxRetries: 1,
};
const [openai, anthropic] = [new OpenAI(options), new Anthropic(options)];

/** The last turn repeats for the SDK's retry. Resolves to the response text. */
export async function callModel(request: ModelRequest, ...turns: Turn[]): Promise<string> {
  const { provider, model, system = 'Help.', tools = [] } = request;
  const messages = [{ role: 'user' as const, content: 'Go on.' }];
  script = turns;
  mockProvider.exchanges.length = 0;
  if (provider === 'anthropic') {
    const toolDefinitions = tools.map((name) => ({ name, input_schema: SCHEMA }));
    const { content } = await anthropic.messages.create({
      model,
      max_tokens: 99,
      system,
      messages,
      tools: toolDefinitions,
    });
    return content[0]?.type === 'text' ? content[0].text : '';
  }
  const { choices } = await openai.chat.completions.create({
    model,
    messages: [{ role: 'system', content: system }, ...messages],
    tools: tools.map((name) => ({ type: 'function', function: { name, parameters: SCHEMA } })),
  });
  return choices[0]?.message.content ?? '';
}
