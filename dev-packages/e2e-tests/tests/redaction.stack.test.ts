import { afterAll, beforeAll, describe, expect, jest, test } from '@jest/globals';
import { MAX_VALUE_BYTES } from '@spanglass/codegen/collector-rules/redact';
import { createKeyedHash, createPrivacyFilter } from '@spanglass/redaction';
import {
  CREDENTIAL_CASES,
  NON_SENSITIVE_CASES,
} from '@spanglass/test-utils/redaction/credential-cases';
import {
  findExcessiveRatios,
  generateNumberSamples,
} from '@spanglass/test-utils/redaction/non-sensitive-numbers';
import {
  createDeltaCounter,
  retryUntilPasses,
  createTraceId,
  readYaml,
  sendLogs,
  sendMetrics,
  sendSpans,
  startBackends,
  sumMetric,
} from '../index.ts';

jest.setTimeout(600_000);

const KEY = 'a key for tests';
const EMAIL = 'canary.bird@example.com';
const CARD = '4111111111111111';
const NUMERIC_IDS = {
  'user.id': 13_812_345_678,
  'gen_ai.user': '13812345678',
  'gen_ai.conversation.id': '4111111111111112',
  'spanglass.task.id': '6125550134',
};
const API_KEY = 'sk-proj-Zx81canaryKq47LmNp02Rt';
const INJECTED_TEXT = `${EMAIL} paid with ${CARD} and ${API_KEY}`;
const MASKED = '[EMAIL] paid with [CARD] and [API_KEY]';

let backends, collector;
beforeAll(async () => {
  backends = await startBackends();
  collector = await backends.startCollector({ SPANGLASS_HASH_KEY: KEY });
});
afterAll(() => backends?.stop());

async function sendThroughCollector(attributes, targetCollector = collector) {
  const traceId = createTraceId();
  await sendSpans(targetCollector, [{ traceId, attributes }]);
  const [span] = await backends.tempo.trace(traceId);
  return span.attributes;
}

async function readStoredText(traceId) {
  const tables = ['spans', 'records', 'content', 'raw_bodies'];
  const readTable = (table) =>
    backends.clickhouse.queryRows(`SELECT * FROM ${table} WHERE trace_id = '${traceId}'`);
  return JSON.stringify(await Promise.all(tables.map(readTable)));
}

test('an injected email, card and key reach no exporter from any field', async () => {
  const attributes = {
    text: INJECTED_TEXT,
    list: ['fine', INJECTED_TEXT],
    map: { deep: [{ text: INJECTED_TEXT, card: Number(CARD) }], [EMAIL]: 1 },
    unreadable: { score: Number.NaN, text: INJECTED_TEXT },
    number: Number(CARD),
    bytes: Buffer.from(INJECTED_TEXT),
    [`seen.${EMAIL}`]: true,
    [`seen.${CARD}`]: true,
    [API_KEY]: true,
    'user.email': 'canary at example',
    'user.id': EMAIL,
    'http.request.header.authorization': ['canary'],
    'gen_ai.input.messages': JSON.stringify([
      { role: 'user', parts: [{ content: INJECTED_TEXT }] },
    ]),
    'spanglass.raw.request': INJECTED_TEXT,
  };
  const origin = {
    resource: attributes,
    scope: { name: INJECTED_TEXT, version: EMAIL, attributes },
  };
  const traceId = createTraceId();
  const events = [
    { name: INJECTED_TEXT, attributes: { ...attributes, 'exception.message': INJECTED_TEXT } },
  ];
  const span = { traceId, name: INJECTED_TEXT, error: INJECTED_TEXT, traceState: `app=${CARD}` };
  await sendSpans(collector, [{ ...span, attributes, events, links: [attributes] }], origin);
  const createRecord = { traceId, attributes, eventName: INJECTED_TEXT, severityText: EMAIL };
  const bodies = [
    `said: ${INJECTED_TEXT}`,
    attributes,
    [INJECTED_TEXT],
    Number(CARD),
    Buffer.from(INJECTED_TEXT),
  ];
  await sendLogs(
    collector,
    bodies.map((body) => ({ ...createRecord, body })),
    origin,
  );
  await sendMetrics(collector, [createDeltaCounter('planted', [[1, attributes]])], origin);

  const [receivedSpan] = await backends.tempo.trace(traceId);
  await backends.phoenix.trace(traceId);
  const exportedData = await retryUntilPasses(async () => {
    const [storedText, metrics] = [
      await readStoredText(traceId),
      await collector.fetchMetricsPage(),
    ];
    for (const part of ['otel.status_description', 'span_kind', `said: ${MASKED}`]) {
      expect(storedText).toContain(part);
    }
    expect(metrics).toContain('planted_total');
    return [storedText, metrics, backends.tempo.text(), backends.phoenix.text(), collector.log];
  });
  const encoded = Buffer.from(INJECTED_TEXT).toString('base64').slice(0, 24);
  for (const text of exportedData) {
    expect(text.match(new RegExp(`.{0,80}(canary|${CARD}|${encoded})`, 'g'))).toBeNull();
  }
  expect(receivedSpan).toMatchObject({
    name: MASKED,
    status: { message: MASKED },
    droppedLinksCount: 1,
  });
  expect(receivedSpan.attributes).toMatchObject({
    text: MASKED,
    number: '[CARD]',
    bytes: '[BYTES]',
  });
  expect(JSON.parse(receivedSpan.attributes.map)).toEqual({
    deep: [{ text: MASKED, card: null }],
    '[EMAIL]': 1,
  });
});

test('non-sensitive attributes keep their value and type beside masked ones', async () => {
  const nonSensitiveValues = {
    'gen_ai.usage.input_tokens': 130_213,
    'gen_ai.token.modality': 'text',
    'gen_ai.latency.time_to_first_token': 0.25,
    'gen_ai.response.finish_reasons': ['stop', 'length'],
    'gen_ai.response.id': `chatcmpl-${CARD}`,
    'gen_ai.request.model': 'claude-sonnet-4-5-20250929',
    'gen_ai.request.stream': true,
    'gen_ai.agent.version': '1.4.2.7',
    'server.address': '10.0.0.7',
    'spanglass.cost.usd': 0.004_111_111_111_111_111,
    'user.id': 'user-17',
    trace: '4111111111111111a3ce929d0e0e4736',
    uuid: '41111111-1111-4111-8111-411111111111',
    when: '2026-03-04T05:06:07.123456789Z, or 1772600767123',
    order: 'order A-1002, number 20260304',
    empty: '',
    nested: { count: 3, names: ['a'] },
  };
  expect(await sendThroughCollector(nonSensitiveValues)).toEqual(nonSensitiveValues);
  expect(
    await sendThroughCollector({ ...nonSensitiveValues, note: `from 10.0.0.7, ${EMAIL}` }),
  ).toEqual({
    ...nonSensitiveValues,
    note: 'from [IP], [EMAIL]',
  });
});

test('message JSON stays valid, at any depth of quoting', async () => {
  const createMessages = (email, card, number) => {
    const call = JSON.stringify({ to: `\n${email}`, cards: [number, number], note: `"${card}"\\` });
    return [
      { content: `Hi,\n${email}\t${card} é\\${email} 请联系${email}。` },
      { arguments: call },
    ];
  };
  const sentJson = JSON.stringify(createMessages(EMAIL, CARD, Number(CARD)));
  const { 'gen_ai.input.messages': receivedSpan } = await sendThroughCollector({
    'gen_ai.input.messages': sentJson,
  });
  expect(JSON.parse(receivedSpan)).toEqual(createMessages('[EMAIL]', '[CARD]', null));
});

test('a local phone number after a keyword is masked, and a date is not', async () => {
  const createRecord = (text, number) => ({
    note: `Phone:\n${text}. Call me on 2026-03-04 about order 4673395`,
    phone_number: text,
    mobile: number,
    size: 4_673_395,
  });
  const receivedSpan = await sendThroughCollector({
    record: JSON.stringify(createRecord('467 3395', 4_673_395)),
  });
  expect(JSON.parse(receivedSpan.record)).toEqual(createRecord('[PHONE]', null));
});

/** Sends each text in its own span, so that one text cannot satisfy a rule's precondition for another. */
async function redactTexts(texts) {
  const traceId = createTraceId();
  await sendSpans(
    collector,
    texts.map((text, index) => ({ traceId, attributes: { index, text } })),
  );
  const spans = await backends.tempo.trace(traceId, texts.length);
  return spans
    .toSorted((a, b) => a.attributes.index - b.attributes.index)
    .map(({ attributes }) => attributes.text);
}

describe.each([
  ['text', (value) => (typeof value === 'string' ? value : JSON.stringify(value)), String],
  ['JSON', (value) => JSON.stringify({ result: value }, null, 2), JSON.parse],
  [
    'JSON inside JSON',
    (value) => JSON.stringify([JSON.stringify({ result: value })]),
    (text) => JSON.parse(JSON.parse(text)[0]),
  ],
])('in %s', (_, serialize, parse) => {
  test('a credential beside its name is masked', async () => {
    const texts = await redactTexts(CREDENTIAL_CASES.map(([value]) => serialize(value)));
    expect(texts.filter((text, index) => text.includes(CREDENTIAL_CASES[index][1]))).toEqual([]);
    for (const text of texts) expect(() => parse(text)).not.toThrow();
  });

  test('non-sensitive data is unchanged', async () => {
    const texts = NON_SENSITIVE_CASES.map(serialize);
    expect(await redactTexts(texts)).toEqual(texts);
  });

  test("the process's placeholders and hashes are unchanged", async () => {
    const texts = [false, true].flatMap((hashPrompts) => {
      const privacy = createPrivacyFilter({ hashKey: KEY, hashPrompts });
      return CREDENTIAL_CASES.map(([value]) =>
        serialize(JSON.parse(privacy.captureJson(value).text)),
      );
    });
    expect(await redactTexts(texts)).toEqual(texts);
  });
});

test('at most 2% of non-sensitive numbers are masked, in each context', async () => {
  const samples = generateNumberSamples(12);
  const groups = [...Map.groupBy(samples, ({ context }) => context).values()];
  const texts = await redactTexts(groups.map((group) => group.map(({ json }) => json).join('\n')));
  const results = texts.flatMap((text, groupIndex) =>
    text.split('\n').map((line, index) => {
      const sample = groups[groupIndex][index];
      return { ...sample, isMasked: line !== sample.json };
    }),
  );
  const isInText = ({ context }) => context.startsWith('{"text"');
  const isCardLength = ({ digitCount }) => digitCount === 15 || digitCount === 16;
  // Without a Luhn check, a number in a sentence that has a major issuer's prefix is masked.
  const measuredResults = results.filter((result) => !(isInText(result) && isCardLength(result)));
  expect(findExcessiveRatios(measuredResults, 'context', 0.02)).toEqual([]);
  expect(findExcessiveRatios(measuredResults, 'digitCount', 0.02)).toEqual([]);
});

test("an attribute's key determines whether its value is masked", async () => {
  const nonSensitiveAttributes = {
    'app.order_id': 4_111_111_111_111_112,
    'app.invoice.ids': ['13812345678', '4111111111111112'],
    'app.token': 'USDC',
    'app.next_page_token': 'abc123def456',
    'app.pin': 13,
  };
  const credentials = { 'app.csrf_token': 'opaque', 'user.token': 'abc123def', 'card.pin': 4821 };
  expect(
    await sendThroughCollector({
      ...nonSensitiveAttributes,
      ...credentials,
      note: `order ${CARD}`,
    }),
  ).toEqual({
    ...nonSensitiveAttributes,
    ...Object.fromEntries(Object.keys(credentials).map((key) => [key, '[SECRET]'])),
    note: 'order [CARD]',
  });
  expect(await sendThroughCollector({ 'card.pin': 4821 })).toEqual({ 'card.pin': '[SECRET]' });
});

test("an ARN's account is masked, even in a model's name", async () => {
  const formatArn = (account) => `arn:aws:bedrock:us-east-1:${account}:inference-profile/us.nova`;
  expect(await sendThroughCollector({ 'gen_ai.request.model': formatArn('123456789012') })).toEqual(
    {
      'gen_ai.request.model': formatArn('[ACCOUNT]'),
    },
  );
});

test('series with equal labels after masking are summed', async () => {
  const counts = [
    [3, { who: 'one@example.com' }],
    [4, { who: 'two@example.com' }],
  ];
  await sendMetrics(collector, [createDeltaCounter('alike', counts)]);
  await retryUntilPasses(async () =>
    expect(sumMetric(await collector.fetchMetricsPage(), 'alike_total', '[EMAIL]')).toBe(7),
  );
});

test('a 6 MB span is exported with 99 small ones, as valid JSON with the truncation flag', async () => {
  const traceId = createTraceId();
  const largeContent = JSON.stringify([{ content: `${INJECTED_TEXT} `.repeat(80_000) }]);
  const spans = Array.from({ length: 100 }, (_, index) => ({
    traceId,
    name: index === 50 ? 'large' : 'small',
    attributes: { 'gen_ai.input.messages': index === 50 ? largeContent : '[]' },
  }));
  await sendSpans(collector, spans);
  const receivedSpan = await backends.tempo.trace(traceId, 100);
  expect(receivedSpan.find(({ name }) => name === 'large').attributes).toEqual({
    'gen_ai.input.messages': '"[TOO_LARGE]"',
    'spanglass.content.truncated': true,
  });
  const { distributor } = readYaml('deploy/tempo/tempo.yaml');
  expect(distributor.max_attribute_bytes).toBeGreaterThan(MAX_VALUE_BYTES);
});

describe('keyed hashes', () => {
  const hash = createKeyedHash(KEY);
  const ids = { 'user.id': EMAIL, 'enduser.id': Number(CARD), 'gen_ai.conversation.id': 'chat-9' };

  test('a sensitive id is hashed once, with the same result as in the process', async () => {
    const hashedIds = { ...ids, 'user.id': hash(EMAIL), 'enduser.id': hash(CARD) };
    expect(await sendThroughCollector(ids)).toEqual(hashedIds);
    expect(await sendThroughCollector(hashedIds)).toEqual(hashedIds);
  });

  test('without a key, such an id is dropped and prompts to be hashed are withheld', async () => {
    const keylessCollector = await backends.startCollector({ SPANGLASS_HASH_CONTENT: 'True' });
    expect(
      await sendThroughCollector(
        { ...ids, 'gen_ai.input.messages': '["Hello"]' },
        keylessCollector,
      ),
    ).toEqual({
      'gen_ai.conversation.id': 'chat-9',
      'gen_ai.input.messages': '"[withheld]"',
      'spanglass.user.id_dropped': true,
    });
    expect(await sendThroughCollector({ 'user.email': EMAIL }, keylessCollector)).toEqual({
      'spanglass.user.id_dropped': true,
    });
    expect(await sendThroughCollector(NUMERIC_IDS, keylessCollector)).toEqual(NUMERIC_IDS);
  });

  test('a numeric id is preserved, and user.email without a user id becomes the hashed id', async () => {
    expect(await sendThroughCollector({ ...NUMERIC_IDS, note: EMAIL })).toEqual({
      ...NUMERIC_IDS,
      note: '[EMAIL]',
    });
    expect(await sendThroughCollector({ 'user.email': EMAIL })).toEqual({ 'user.id': hash(EMAIL) });
    expect(await sendThroughCollector({ 'langfuse.user.id': EMAIL })).toEqual({
      'langfuse.user.id': hash(EMAIL),
    });
  });

  test('prompts are replaced with keyed hashes if content hashing is enabled', async () => {
    const hashing = await backends.startCollector({
      SPANGLASS_HASH_CONTENT: 'true',
      SPANGLASS_HASH_KEY: KEY,
      SPANGLASS_KEEP_LINKS: 'true',
    });
    const traceId = createTraceId();
    const prompt = '["private words"]';
    const attributes = {
      'gen_ai.input.messages': prompt,
      'gen_ai.output.messages': [{ content: 'private words', score: Number.NaN }],
      'gen_ai.prompt.0.content': 'private words',
    };
    const events = [{ name: 'exception', attributes: { 'exception.message': 'private words' } }];
    await sendSpans(hashing, [{ traceId, attributes, events, error: prompt, links: [{}] }]);
    await sendLogs(hashing, [{ traceId, attributes, body: 'words, private', eventName: 'said' }]);

    const [span] = await backends.tempo.trace(traceId);
    expect(JSON.parse(span.attributes['gen_ai.input.messages'])).toBe(hash(prompt));
    expect(span.links).toHaveLength(1);
    expect(JSON.stringify(span)).not.toContain('private');
    await retryUntilPasses(async () =>
      expect(await readStoredText(traceId)).toContain(hash('words, private')),
    );
    expect(await readStoredText(traceId)).not.toContain('private');
  });
});
