import { createAnthropic } from '@ai-sdk/anthropic';
import { createOpenAI } from '@ai-sdk/openai';
import { afterAll } from '@jest/globals';
import { enabledInstrumentors, instrumentWith } from '@spanglass/core';
import type { AgentSetup, FrameworkSubject } from '@spanglass/test-utils';
import * as ai from 'ai';
import { z } from 'zod';
import { aiSdkInstrumentor } from '../../src/instrumentor.ts';

instrumentWith([aiSdkInstrumentor], ai);
// A diagnostics channel is process-global, so its subscription outlives the test file.
afterAll(() => enabledInstrumentors.clear());
globalThis.AI_SDK_LOG_WARNINGS = false;

type ModelFactory = (setup: AgentSetup) => ai.LanguageModel;

const createProviderSettings = ({
  url,
  fetch,
}: AgentSetup): { baseURL: string; apiKey: string; fetch?: typeof fetch } => ({
  baseURL: `${url}/v1`,
  apiKey: 'scripted',
  fetch,
});

export const createOpenAIProvider = (setup: AgentSetup): ReturnType<typeof createOpenAI> =>
  createOpenAI(createProviderSettings(setup));
export const createChatModel: ModelFactory = (setup) =>
  createOpenAIProvider(setup).chat('scripted');
export const createResponsesModel: ModelFactory = (setup) =>
  createOpenAIProvider(setup).responses('scripted');
export const createAnthropicModel: ModelFactory = (setup) =>
  createAnthropic(createProviderSettings(setup))('scripted');

export function createTools(
  { weather = () => 'sunny' }: Partial<AgentSetup>,
  needsApproval = false,
): ai.ToolSet {
  return {
    weather: ai.tool({
      inputSchema: z.object({ city: z.string() }),
      execute: (input) => weather(input),
      needsApproval,
    }),
  };
}

export function createForecasterSubject(
  createModel: ModelFactory,
  telemetry?: ai.TelemetryOptions,
): FrameworkSubject {
  const createAgent = (setup: AgentSetup): ai.ToolLoopAgent<never, ai.ToolSet> =>
    new ai.ToolLoopAgent({
      id: 'forecaster',
      model: createModel(setup),
      instructions: 'Be brief.',
      tools: createTools(setup),
      maxRetries: 0,
      telemetry,
      onError() {},
    } as never);
  const createCallOptions = ({
    prompt = 'Oslo?',
    signal,
  }: AgentSetup): { prompt: string; abortSignal?: AbortSignal } => ({
    prompt,
    abortSignal: signal,
  });
  return {
    instrumentors: ['ai-sdk', 'openai', 'anthropic'],
    run: async (setup) => (await createAgent(setup).generate(createCallOptions(setup))).text,
    stream: async (setup) => (await createAgent(setup).stream(createCallOptions(setup))).textStream,
    getChunkText: (chunk: string) => chunk,
  };
}
