import { expect, test } from '@jest/globals';
import { SpanStatusCode } from '@opentelemetry/api';
import {
  describeWithSharedData,
  loadRecordings,
  parsePayloads,
  readAll,
  replayRecording,
  getSpanUsage,
  useTelemetry,
} from '@spanglass/test-utils';
import OpenAI from 'openai';
import { openaiInstrumentor } from '../src/index.ts';

const telemetry = useTelemetry();

const PROVIDERS = {
  azure: 'azure.ai.openai',
  bedrock: 'aws.bedrock',
  gemini: 'gcp.gemini',
  vllm: 'openai',
};

function replayOpenAIRecording(recording) {
  const [, baseURL, path] = /^(.*)\/(chat\/completions|responses|embeddings)/.exec(
    recording.request.url,
  );
  const { body } = recording.request;
  return replayRecording(telemetry, openaiInstrumentor, recording, {
    connect: (fetch) => new OpenAI({ apiKey: 'test', baseURL, fetch, maxRetries: 0 }),
    async send(client) {
      const result = await path
        .split('/')
        .reduce((resource, name) => resource[name], client)
        .create(body);
      return body.stream ? readAll(result) : result;
    },
  });
}

/** Derives output tokens from `total_tokens`, whereas the instrumentor reads the components. */
function computeExpectedUsage(recording) {
  const usage = parsePayloads(recording)
    .map((payload) => payload.usage ?? payload.response?.usage ?? payload.x_groq?.usage)
    .findLast(Boolean);
  if (!usage) return {};
  const matchTokenCounts = (pattern) =>
    [...JSON.stringify(usage).matchAll(pattern)].map(([, count]) => Number(count));
  const input = usage.prompt_tokens ?? usage.input_tokens;
  return {
    input,
    output: recording.request.url.includes('/embeddings') ? undefined : usage.total_tokens - input,
    cacheRead: matchTokenCounts(/(?:cached|cache_hit)_tokens":(\d+)/g)[0],
    cacheWrite: matchTokenCounts(/cache_write_tokens":(\d+)/g)[0],
    reasoning:
      matchTokenCounts(/reasoning_tokens":(\d+)/g)[0] ??
      (usage.total_tokens - input - usage.completion_tokens || undefined),
  };
}

describeWithSharedData('recorded traffic', () => {
  const recordings = [
    'openai-chat',
    'openai-compatible',
    'openai-embeddings',
    'openai-responses',
  ].flatMap(loadRecordings);

  test.each(recordings)('$name', async (recording) => {
    const span = await replayOpenAIRecording(recording);
    const isFailure = /error/.test(recording.name);
    expect(span.status.code).toBe(isFailure ? SpanStatusCode.ERROR : SpanStatusCode.UNSET);
    expect(span.attributes['gen_ai.request.model']).toBe(recording.request.body.model);
    const host = /^openai-compatible\/([a-z]+)/.exec(recording.name)?.[1] ?? 'openai';
    expect(span.attributes['gen_ai.provider.name']).toBe(PROVIDERS[host] ?? host);
    if (isFailure) return;
    expect(getSpanUsage(span)).toEqual(computeExpectedUsage(recording));
    const responseModels = parsePayloads(recording).map(
      (payload) => payload.model || payload.response?.model,
    );
    expect(span.attributes['gen_ai.response.model']).toBe(responseModels.findLast(Boolean));
  });
});
