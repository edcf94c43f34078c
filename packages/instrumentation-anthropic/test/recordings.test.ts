import Anthropic from '@anthropic-ai/sdk';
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
import { anthropicInstrumentor } from '../src/index.ts';

const telemetry = useTelemetry();

/** If the response lists `iterations`, the expected usage is their sum. */
function computeExpectedUsage(recording) {
  const usage = Object.assign(
    {},
    ...parsePayloads(recording).map((payload) => payload.usage ?? payload.message?.usage),
  );
  const sumFields = (...fields) =>
    (usage.iterations ?? [usage])
      .flatMap((iteration) => fields.map((field) => iteration[field] ?? 0))
      .reduce((left, right) => left + right);
  return {
    input: sumFields('input_tokens', 'cache_read_input_tokens', 'cache_creation_input_tokens'),
    output: sumFields('output_tokens'),
    cacheRead:
      'cache_read_input_tokens' in usage ? sumFields('cache_read_input_tokens') : undefined,
    cacheWrite:
      'cache_creation_input_tokens' in usage ? sumFields('cache_creation_input_tokens') : undefined,
    reasoning: usage.output_tokens_details?.thinking_tokens,
  };
}

describeWithSharedData('recorded traffic', () => {
  test.each(loadRecordings('anthropic-messages'))('$name', async (recording) => {
    const { url, body } = recording.request;
    const span = await replayRecording(telemetry, anthropicInstrumentor, recording, {
      connect: (fetch) => new Anthropic({ apiKey: 'test', fetch, maxRetries: 0, timeout: 60_000 }),
      async send(client) {
        const result = await (url.includes('beta') ? client.beta : client).messages.create(body);
        return body.stream ? readAll(result) : result;
      },
    });
    const isFailure = recording.status !== 200;
    expect(span.status.code).toBe(isFailure ? SpanStatusCode.ERROR : SpanStatusCode.UNSET);
    expect(getSpanUsage(span)).toEqual(isFailure ? {} : computeExpectedUsage(recording));
    const [firstPayload] = parsePayloads(recording);
    expect(span.attributes['gen_ai.response.model']).toBe(
      (firstPayload.message ?? firstPayload).model,
    );
  });
});
