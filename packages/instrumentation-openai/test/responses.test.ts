import { expect, test } from '@jest/globals';
import { SpanStatusCode } from '@opentelemetry/api';
import {
  createJsonReply,
  encodeTypedEvent,
  readAll,
  createStreamReply,
  getSpanUsage,
  useTelemetry,
} from '@spanglass/test-utils';
import { createScriptedClient } from './helpers/scripted-client.ts';

const telemetry = useTelemetry();

const request = { model: 'gpt-4o-mini', input: 'Hi' };
const createResponse = (fields) => ({
  id: 'resp_1',
  object: 'response',
  model: 'gpt-4o-mini',
  output: [],
  ...fields,
});
const usage = { input_tokens: 12, output_tokens: 5 };

test('records an incomplete response with finish reason length and no error status', async () => {
  await readAll(
    await createScriptedClient({ text: 'It', cutOff: true }).client.responses.create({
      ...request,
      stream: true,
    }),
  );
  const { attributes, status } = telemetry.getOnlySpan();
  expect(attributes).toMatchObject({
    'gen_ai.response.finish_reasons': ['length'],
    'gen_ai.usage.output_tokens': 5,
  });
  expect(status.code).toBe(SpanStatusCode.UNSET);
});

test('a failed response inside HTTP 200 is an error, and keeps its tokens', async () => {
  const failedResponse = createResponse({
    status: 'failed',
    error: { code: 'server_error', message: 'Broke' },
    usage,
  });
  const { client } = createScriptedClient([
    { reply: createJsonReply(failedResponse) },
    {
      reply: createStreamReply([
        encodeTypedEvent({ type: 'response.failed', response: failedResponse }),
      ]),
    },
  ]);
  await client.responses.create(request);
  await readAll(await client.responses.create({ ...request, stream: true }));
  expect(telemetry.spans).toHaveLength(2);
  for (const { attributes, status } of telemetry.spans) {
    expect(status.code).toBe(SpanStatusCode.ERROR);
    expect(attributes).toMatchObject({
      'spanglass.error.code': 'server_error',
      'gen_ai.usage.input_tokens': 12,
    });
  }
});

test("counts a background response's tokens once across repeated retrieve() calls", async () => {
  const states = [{ status: 'queued' }, { status: 'in_progress' }, { status: 'completed', usage }];
  const { client } = createScriptedClient(
    states.map((state) => ({
      reply: createJsonReply(createResponse({ background: true, ...state })),
    })),
  );
  await client.responses.create({ ...request, background: true });
  for (let pollIndex = 0; pollIndex < 3; pollIndex++) await client.responses.retrieve('resp_1');
  expect(telemetry.spans.map((span) => getSpanUsage(span).input)).toEqual([
    undefined,
    undefined,
    12,
    undefined,
  ]);
  expect(await telemetry.getTotal('gen_ai.client.inference.usage.input_tokens')).toBe(12);
});
