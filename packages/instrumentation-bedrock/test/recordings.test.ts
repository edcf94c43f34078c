import { expect, test } from '@jest/globals';
import { SpanStatusCode } from '@opentelemetry/api';
import {
  describeWithSharedData,
  loadRecordings,
  readAll,
  replayRecording,
  getSpanUsage,
  useTelemetry,
} from '@spanglass/test-utils';
import { createClient, instrumentor } from './helpers/clients.ts';

const telemetry = useTelemetry();

/**
 * Derives usage from `totalTokens` in the raw response, a field that the instrumentor does not
 * read.
 */
function computeExpectedUsage(text) {
  const readTokenCount = (name) =>
    JSON.parse(new RegExp(`"${name}": ?(\\d+)`).exec(text)?.[1] ?? 'null') ?? undefined;
  return {
    input: readTokenCount('totalTokens') - readTokenCount('outputTokens'),
    output: readTokenCount('outputTokens'),
    cacheRead: readTokenCount('cacheReadInputTokens'),
    cacheWrite: readTokenCount('cacheWriteInputTokens'),
  };
}

const decodeBinaryFields = (body) =>
  JSON.parse(JSON.stringify(body), (key, value) =>
    key === 'bytes' || key === 'redactedContent' ? Buffer.from(value, 'base64') : value,
  );

describeWithSharedData('recorded traffic', () => {
  test.each(loadRecordings('bedrock-converse'))('$name', async (recording) => {
    const [, model, method] = /model\/(.+)\/(.+)$/.exec(recording.request.url);
    const request = {
      ...decodeBinaryFields(recording.request.body),
      modelId: decodeURIComponent(model),
    };
    const span = await replayRecording(telemetry, instrumentor, recording, {
      connect: createClient,
      send: async (client) =>
        method === 'converse'
          ? client.converse(request)
          : readAll((await client.converseStream(request)).stream),
    });
    const text = recording.body.toString();
    const isFailure = recording.status !== 200;
    expect(span.name).toBe(`chat ${request.modelId.replace(/:\d{12}:/, ':[ACCOUNT]:')}`);
    expect(span.status.code).toBe(isFailure ? SpanStatusCode.ERROR : SpanStatusCode.UNSET);
    expect(getSpanUsage(span)).toEqual(isFailure ? {} : computeExpectedUsage(text));
    expect(span.attributes['server.address']).toBe('bedrock-runtime.us-east-1.amazonaws.com');
    expect(span.attributes['gen_ai.response.finish_reasons']?.[0]).toBe(
      /"stopReason": ?"(\w+)"/.exec(text)?.[1],
    );
  });
});
