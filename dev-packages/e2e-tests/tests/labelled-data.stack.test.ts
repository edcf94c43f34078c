import { readFileSync } from 'node:fs';
import { afterAll, beforeAll, expect, jest, test } from '@jest/globals';
import { describeWithSharedData, getSharedDataPath } from '@spanglass/test-utils';
import { createTraceId, sendSpans, startCollector, startOtlpSink } from '../index.ts';

jest.setTimeout(600_000);

const KINDS = ['EMAIL_ADDRESS', 'CREDIT_CARD', 'IBAN_CODE', 'US_SSN', 'IP_ADDRESS'];
const isOverlapping = (a, b) => a.start < b.end && b.start < a.end;

/** Returns the ranges of `text` that placeholders replace in `redacted`. */
function findMaskedRanges(text, redacted) {
  const segments = redacted.split(/\[[A-Z_]+\]/).map((segment) => RegExp.escape(segment));
  const { indices } = new RegExp(`^${segments.join('(.+?)')}$`, 'ds').exec(text);
  return indices.slice(1).map(([start, end]) => ({ start, end }));
}

describeWithSharedData('labelled personal data, through the Collector', () => {
  let sink, collector, samples;
  beforeAll(async () => {
    sink = await startOtlpSink();
    collector = await startCollector({ TEMPO_ENDPOINT: sink.grpc });
    const lines = readFileSync(getSharedDataPath('pii/labelled.jsonl'), 'utf8').trim().split('\n');
    const traceId = createTraceId();
    samples = lines.map((line) => JSON.parse(line));
    const spans = samples.map(({ text }, index) => ({
      traceId,
      attributes: { index, messages: JSON.stringify([{ content: text }]) },
    }));
    await sendSpans(collector, spans);
    for (const { attributes } of await sink.trace(traceId, spans.length)) {
      const sample = samples[attributes.index];
      sample.masks = findMaskedRanges(sample.text, JSON.parse(attributes.messages)[0].content);
    }
  });
  afterAll(() => Promise.all([sink?.stop(), collector?.stop()]));

  /** A value counts only where one mask covers all of it. */
  function getMaskedRatio(kinds) {
    const maskedValues = samples.flatMap(({ spans, masks }) =>
      spans
        .filter(({ type }) => kinds.includes(type))
        .map((span) => masks.some(({ start, end }) => start <= span.start && end >= span.end)),
    );
    return maskedValues.filter(Boolean).length / maskedValues.length;
  }

  test('99% of emails, cards, IBANs, SSNs and IP addresses are removed', () => {
    expect(getMaskedRatio(KINDS)).toBeGreaterThanOrEqual(0.99);
  });

  test('85% of phone numbers are removed', () => {
    expect(getMaskedRatio(['PHONE_NUMBER'])).toBeGreaterThanOrEqual(0.85);
  });

  test('nothing else is masked', () => {
    const isSensitive = ({ type }) => [...KINDS, 'PHONE_NUMBER'].includes(type);
    const falsePositives = samples.flatMap(({ spans, masks, text }) =>
      masks
        .filter((mask) => !spans.some((span) => isSensitive(span) && isOverlapping(span, mask)))
        .map(({ start, end }) => text.slice(start, end)),
    );
    expect(falsePositives).toEqual([]);
  });
});
