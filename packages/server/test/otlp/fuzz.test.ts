// Every input is either rejected with a validation error or accepted by the real store.
import { afterAll, beforeAll, expect, test } from '@jest/globals';
import { createPrivacyFilter } from '@spanglass/redaction';
import { openStore, listRunsInTraces, writeBatch } from '@spanglass/store';
import { encodeProtobuf } from '@spanglass/test-utils/cli/encode-protobuf';
import {
  createChatSpan,
  createLogRequest,
  START_TIME_UNIX_NANO,
  toAnyValue,
  toKeyValues,
  toTraceId,
  createTraceRequest,
} from '@spanglass/test-utils/cli/requests';
import { createTemporaryDirectory } from '@spanglass/test-utils/temporary-directory';
import * as fc from 'fast-check';
import { decodeJson, decodeProtobuf } from '../../src/otlp/decode.ts';
import { createBatchRedactor } from '../../src/otlp/redact-batch.ts';
import { toBatch } from '../../src/otlp/to-batch.ts';

const SAMPLE_OPTIONS = {
  seed: Number(process.env.FUZZ_SEED ?? 1),
  numRuns: Number(process.env.FUZZ_RUNS ?? 1500),
};
const INTERNAL_ERROR_PATTERN =
  /is not a function|Cannot read|is not iterable|call stack|Cannot convert .* BigInt|Invalid time/;

const dataDirectory = createTemporaryDirectory();
const redactBatch = createBatchRedactor(createPrivacyFilter({ hashKey: 'fuzz' }));
let store;
beforeAll(async () => {
  store = await openStore({ data: dataDirectory, create: true });
});
afterAll(() => store.close());

const attributeValues = {
  'gen_ai.input.messages': '[{"content":"ann@example.com"}]',
  'gen_ai.response.finish_reasons': ['stop'],
  'spanglass.cost.usd': 0.5,
  'spanglass.run.id': 'run',
  'spanglass.run.root': true,
  'spanglass.run.duration': 1.5,
  'spanglass.run.tools': '[{"name":"a","status":"completed","count":1}]',
  other: { bytes: Buffer.from('x') },
};
const ids = { traceId: toTraceId('fuzz'), spanId: '00000000000000aa' };
const attributes = toKeyValues(attributeValues);
const SEEDS = {
  traces: createTraceRequest([
    createChatSpan('fuzz', attributeValues, {
      parentSpanId: ids.spanId,
      status: { code: 2, message: 'no' },
      events: [{ timeUnixNano: START_TIME_UNIX_NANO, name: 'event' }],
      links: [ids],
    }),
  ]),
  logs: createLogRequest([
    {
      ...ids,
      timeUnixNano: START_TIME_UNIX_NANO,
      severityNumber: 9,
      eventName: 'spanglass.run.finished',
      body: toAnyValue([1]),
      attributes,
    },
  ]),
};
const signalArbitrary = fc.constantFrom('traces', 'logs');

async function expectStoredOrRejected(samples, decode) {
  const batches = samples.flatMap((sample) => {
    try {
      const batch = toBatch(decode(sample));
      if (batch.rejection) throw new Error(batch.rejection.message);
      return [batch];
    } catch (error) {
      expect(error.message).not.toMatch(INTERNAL_ERROR_PATTERN);
      return [];
    }
  });
  expect(batches.length).toBeGreaterThan(samples.length / 10);
  expect(batches.length).toBeLessThan(samples.length);
  // Unique span ids prevent deduplication from hiding an invalid row behind a valid one.
  const assignUniqueIds = (rows) =>
    rows.map((row, index) => ({ ...row, SpanId: `${index}`.padStart(16, '1') }));
  const batch = redactBatch({
    spans: assignUniqueIds(batches.flatMap((converted) => converted.spans)),
    logs: assignUniqueIds(batches.flatMap((converted) => converted.logs)),
  });
  expect(redactBatch(batch)).toEqual(batch);
  await writeBatch(store, batch);
  expect((await listRunsInTraces(store, [ids.traceId])).length).toBeGreaterThan(0);
}

const edgeCaseArbitrary = fc.oneof(
  fc.jsonValue({ maxDepth: 2 }),
  fc.string({ unit: 'binary' }),
  fc.bigInt({ min: -(2n ** 65n), max: 2n ** 65n }).map(String),
  fc.constantFrom(
    '\uD800',
    '__proto__',
    'NaN',
    '-Infinity',
    1e308,
    -1e308,
    1e17,
    null,
    [],
    [null],
    {},
  ),
);

/** Replaces the node of `seed` at the preorder index `position`, modulo the node count. */
function mutateJson(seed, position, value) {
  let nodeCount = 0;
  JSON.stringify(seed, (_, node) => ((nodeCount += 1), node));
  let remainingCount = position % nodeCount;
  return JSON.stringify(seed, (_, node) => (remainingCount-- === 0 ? value : node));
}

test('stores or rejects JSON with an arbitrary value at any position', async () => {
  await expectStoredOrRejected(
    await fc.sample(
      fc.tuple(signalArbitrary, fc.noBias(fc.nat()), edgeCaseArbitrary),
      SAMPLE_OPTIONS,
    ),
    ([signal, position, value]) =>
      decodeJson(Buffer.from(mutateJson(SEEDS[signal], position, value))),
  );
}, 600_000);

test('stores or rejects protobuf with mutated bytes', async () => {
  const encoded = { traces: encodeProtobuf(SEEDS.traces), logs: encodeProtobuf(SEEDS.logs) };
  const mutationsArbitrary = fc.array(fc.noBias(fc.tuple(fc.nat(), fc.nat(255))), {
    minLength: 1,
    maxLength: 4,
  });
  await expectStoredOrRejected(
    await fc.sample(fc.tuple(signalArbitrary, mutationsArbitrary), SAMPLE_OPTIONS),
    ([signal, mutations]) => {
      const body = Buffer.from(encoded[signal]);
      for (const [position, byte] of mutations) body[position % body.length] = byte;
      return decodeProtobuf(body, signal);
    },
  );
}, 600_000);

test('rejects an item that is nested deeper than 100 levels', () => {
  const body = `${'{"arrayValue":{"values":['.repeat(50_000)}${']}}'.repeat(50_000)}`;
  const request = JSON.stringify(createLogRequest([{ body: 0 }, {}])).replace(
    '"body":0',
    `"body":${body}`,
  );
  expect(toBatch(decodeJson(Buffer.from(request)))).toMatchObject({
    logs: [{}],
    rejection: { itemCount: 1, message: expect.stringContaining('max depth') },
  });
});
