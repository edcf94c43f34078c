import { readFileSync } from 'node:fs';
import { expect, test } from '@jest/globals';
import { describeWithSharedData, getSharedDataPath } from '@spanglass/test-utils';
import { findSensitiveValues } from '../src/find-sensitive.ts';

const ENTITY_TYPES = ['EMAIL_ADDRESS', 'CREDIT_CARD', 'IBAN_CODE', 'US_SSN', 'IP_ADDRESS'];
const hasOverlap = (left, right) => left.start < right.end && right.start < left.end;

const loadSamples = () =>
  readFileSync(getSharedDataPath('pii/labelled.jsonl'), 'utf8')
    .trim()
    .split('\n')
    .map((line) => JSON.parse(line))
    .map(({ text, spans }) => ({ spans, findings: findSensitiveValues(text, '', []) }));

/** Returns the ratio of labeled values that a single finding covers completely. */
function computeRecall(entityTypes) {
  const maskedFlags = loadSamples().flatMap(({ spans, findings }) =>
    spans
      .filter(({ type }) => entityTypes.includes(type))
      .map((span) => findings.some(({ start, end }) => start <= span.start && end >= span.end)),
  );
  return maskedFlags.filter(Boolean).length / maskedFlags.length;
}

describeWithSharedData('labelled personal data', () => {
  test('99% of emails, cards, IBANs, SSNs and IP addresses are removed', () => {
    expect(computeRecall(ENTITY_TYPES)).toBeGreaterThanOrEqual(0.99);
  });

  test('85% of phone numbers are removed', () => {
    expect(computeRecall(['PHONE_NUMBER'])).toBeGreaterThanOrEqual(0.85);
  });

  test('the false positive counts equal those in docs/reference/privacy.md', () => {
    const falsePositives = {};
    for (const { spans, findings } of loadSamples()) {
      for (const finding of findings) {
        const type = spans.find((span) => hasOverlap(span, finding))?.type ?? 'no personal data';
        if (![...ENTITY_TYPES, 'PHONE_NUMBER'].includes(type))
          falsePositives[type] = (falsePositives[type] ?? 0) + 1;
      }
    }
    expect(falsePositives).toEqual({ STREET_ADDRESS: 21, ZIP_CODE: 1, US_DRIVER_LICENSE: 1 });
  });
});
