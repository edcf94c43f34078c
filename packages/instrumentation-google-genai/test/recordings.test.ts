import { expect, test } from '@jest/globals';
import { SpanStatusCode } from '@opentelemetry/api';
import {
  parseContent,
  describeWithSharedData,
  loadRecordings,
  parsePayloads,
  readAll,
  replayRecording,
  getSpanUsage,
  useTelemetry,
} from '@spanglass/test-utils';
import { googleGenAIInstrumentor } from '../src/index.ts';
import { createClient, createVertexClient } from './helpers/clients.ts';

const telemetry = useTelemetry();

/** Derives output tokens from `totalTokenCount`, whereas the instrumentor sums the components. */
function computeExpectedUsage({ totalTokenCount, ...tokenCounts }) {
  const input = tokenCounts.promptTokenCount + (tokenCounts.toolUsePromptTokenCount ?? 0);
  return {
    input,
    output: totalTokenCount - input,
    cacheRead: tokenCounts.cachedContentTokenCount,
    reasoning: tokenCounts.thoughtsTokenCount,
  };
}

const joinPartText = (parts) => parts.map((part) => part.text ?? part.content ?? '').join('');

describeWithSharedData('recorded traffic', () => {
  test.each(loadRecordings('google-generate'))('$name', async (recording) => {
    const { url, body } = recording.request;
    const [, model, method] = /models\/([^:]+):(\w+)/.exec(url);
    const { contents, systemInstruction, tools, generationConfig } = body;
    const isVertex = url.includes('aiplatform');
    const span = await replayRecording(telemetry, googleGenAIInstrumentor, recording, {
      connect: isVertex ? createVertexClient : createClient,
      async send({ models }) {
        const request = structuredClone({
          model,
          contents,
          config: { ...generationConfig, systemInstruction, tools },
        });
        return method === 'generateContent'
          ? models.generateContent(request)
          : readAll(await models.generateContentStream(request));
      },
    });
    expect(span.name).toBe(`generate_content ${model}`);
    expect(span.attributes['gen_ai.provider.name']).toBe(isVertex ? 'gcp.vertex_ai' : 'gcp.gemini');
    if (recording.status !== 200) {
      expect(span.status.code).toBe(SpanStatusCode.ERROR);
      expect(span.attributes['http.response.status_code']).toBe(recording.status);
      return expect(getSpanUsage(span)).toEqual({});
    }
    const payloads = parsePayloads(recording);
    expect(span.status.code).toBe(SpanStatusCode.UNSET);
    expect(getSpanUsage(span)).toEqual(computeExpectedUsage(payloads.at(-1).usageMetadata));
    expect(span.attributes['gen_ai.response.model']).toBe(payloads.at(-1).modelVersion);
    expect(span.attributes['gen_ai.response.finish_reasons']).toEqual([
      expect.stringMatching(/^[A-Z_]+$/),
    ]);
    const expectedText = joinPartText(
      payloads.flatMap(({ candidates }) => candidates[0].content?.parts ?? []),
    );
    const [{ parts }] = parseContent(span, 'gen_ai.output.messages');
    expect(joinPartText(parts).slice(0, 40)).toBe(expectedText.slice(0, 40));
  });
});
