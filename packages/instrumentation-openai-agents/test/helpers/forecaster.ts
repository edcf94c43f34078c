import * as agents from '@openai/agents';
import { instrumentWith } from '@spanglass/core';
import { openaiInstrumentor } from '@spanglass/instrumentation-openai';
import type { AgentSetup, FrameworkSubject } from '@spanglass/test-utils';
import OpenAI from 'openai';
import { z } from 'zod';
import { openaiAgentsInstrumentor } from '../../src/instrumentor.ts';

// Removes the default processor, which uploads traces to OpenAI.
agents.setTraceProcessors([]);
instrumentWith([openaiAgentsInstrumentor], agents);
instrumentWith([openaiInstrumentor], OpenAI);

export const ALL_INSTRUMENTORS: string[] = ['openai-agents', 'openai'];

type RunConfig = Partial<agents.RunConfig> & { useResponses?: boolean };

export function createRunner(
  { url, fetch }: AgentSetup,
  { useResponses, ...config }: RunConfig = {},
): agents.Runner {
  const openAIClient = new OpenAI({
    baseURL: `${url}/v1`,
    apiKey: 'scripted',
    maxRetries: 0,
    fetch,
  });
  return new agents.Runner({
    model: 'scripted',
    modelProvider: new agents.OpenAIProvider({ openAIClient, useResponses } as never),
    ...config,
  });
}

export const createWeatherTool = (
  { weather = () => 'sunny' }: Partial<AgentSetup>,
  options?: object,
): agents.Tool =>
  agents.tool({
    name: 'weather',
    description: 'The weather',
    parameters: z.object({ city: z.string() }),
    execute: (input) => weather(input),
    ...options,
  });

export function createForecasterSubject(
  config: RunConfig,
  instrumentors: string[] = ALL_INSTRUMENTORS,
): FrameworkSubject {
  const createAgent = (setup: AgentSetup): agents.Agent =>
    new agents.Agent({
      name: 'forecaster',
      instructions: 'Be brief.',
      tools: [createWeatherTool(setup)],
    });
  return {
    instrumentors,
    run: async (setup) =>
      (
        await createRunner(setup, config).run(createAgent(setup), setup.prompt ?? 'Oslo?', {
          signal: setup.signal,
        })
      ).finalOutput,
    stream: (setup) =>
      createRunner(setup, config).run(createAgent(setup), setup.prompt ?? 'Oslo?', {
        signal: setup.signal,
        stream: true,
      }),
    getChunkText: (event: agents.RunStreamEvent) =>
      event.type === 'raw_model_stream_event' && event.data.type === 'output_text_delta'
        ? event.data.delta
        : '',
  };
}
