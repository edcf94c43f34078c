import Anthropic from '@anthropic-ai/sdk';
import { ChatAnthropic } from '@langchain/anthropic';
import type { BaseChatModel } from '@langchain/core/language_models/chat_models';
import type { BaseMessage } from '@langchain/core/messages';
import * as retrievers from '@langchain/core/retrievers';
import * as langgraph from '@langchain/langgraph';
import * as openai from '@langchain/openai';
import { enabledInstrumentors, instrumentWith } from '@spanglass/core';
import { anthropicInstrumentor } from '@spanglass/instrumentation-anthropic';
import { openaiInstrumentor } from '@spanglass/instrumentation-openai';
import type { AgentSetup, FrameworkSubject } from '@spanglass/test-utils';
import * as langchain from 'langchain';
import { z } from 'zod';
import { langchainInstrumentor } from '../../src/instrumentor.ts';

for (const name of Object.keys(process.env))
  if (/^LANG(SMITH|CHAIN)_/.test(name)) delete process.env[name];
for (const module of [langchain, langgraph, openai, retrievers])
  instrumentWith([langchainInstrumentor], module);
instrumentWith([openaiInstrumentor], openai.OpenAIClient);
instrumentWith([anthropicInstrumentor], Anthropic);

export const ALL_INSTRUMENTORS: string[] = ['langchain', 'openai', 'anthropic'];

type ModelFactory = (setup: AgentSetup) => BaseChatModel;

export const createOpenAIFields = ({ url, fetch }: AgentSetup): openai.ChatOpenAIFields => ({
  model: 'scripted',
  apiKey: 'scripted',
  maxRetries: 0,
  configuration: { baseURL: `${url}/v1`, fetch },
});

export const createChatModel: ModelFactory = (setup) =>
  new openai.ChatOpenAI(createOpenAIFields(setup));
export const createResponsesModel: ModelFactory = (setup) =>
  new openai.ChatOpenAI({ ...createOpenAIFields(setup), useResponsesApi: true });
export const createAnthropicModel: ModelFactory = ({ url, fetch }) =>
  new ChatAnthropic({
    model: 'scripted',
    apiKey: 'scripted',
    maxRetries: 0,
    anthropicApiUrl: url,
    clientOptions: { fetch, openTelemetry: enabledInstrumentors.has('anthropic') && undefined },
  });

export const createWeatherTool = ({
  weather = () => 'sunny',
}: Partial<AgentSetup>): langchain.StructuredTool =>
  langchain.tool((input) => weather(input), {
    name: 'weather',
    schema: z.object({ city: z.string() }),
  });

export function createForecasterSubject(
  createModel: ModelFactory,
  instrumentors: string[] = ALL_INSTRUMENTORS,
): FrameworkSubject {
  const createAgent = (setup: AgentSetup): langchain.ReactAgent =>
    langchain.createAgent({
      name: 'forecaster',
      model: createModel(setup),
      systemPrompt: 'Be brief.',
      tools: [createWeatherTool(setup)],
    }) as never;
  const createInput = ({ prompt = 'Oslo?' }: AgentSetup): never =>
    ({ messages: [{ role: 'user', content: prompt }] }) as never;
  return {
    instrumentors,
    run: async (setup) =>
      (await createAgent(setup).invoke(createInput(setup), { signal: setup.signal })).messages.at(
        -1,
      )?.text,
    stream: (setup) =>
      createAgent(setup).stream(createInput(setup), {
        signal: setup.signal,
        streamMode: 'messages',
      }),
    getChunkText: ([message]: [BaseMessage]) => message.text,
  };
}
