import { expect, test } from '@jest/globals';
import { Attr } from '@spanglass/semconv';
import * as fc from 'fast-check';
import { truncateItem, truncateText } from '../../src/export/truncate.ts';

test('truncated JSON is within the limit and keeps its container type', async () => {
  const container = fc.oneof(fc.array(fc.jsonValue()), fc.dictionary(fc.string(), fc.jsonValue()));
  const property = fc.property(container, fc.integer({ min: 2, max: 300 }), (value, limit) => {
    const json = truncateText(JSON.stringify(value), limit);
    expect(json.length).toBeLessThanOrEqual(limit);
    expect(Array.isArray(JSON.parse(json))).toBe(Array.isArray(value));
  });
  await fc.assert(property, { seed: 1 });
});

test('the newest messages are kept', () => {
  const messages = Array.from({ length: 100 }, (_, turn) => ({ role: 'assistant', turn }));
  expect(JSON.parse(truncateText(JSON.stringify(messages), 200)).at(-1)).toEqual(messages.at(-1));
});

test('an item is copied and flagged only if a value is truncated', () => {
  const item = { attributes: { short: 'ab' }, events: [{ attributes: { long: 'abcdef' } }] };
  expect(truncateItem(item, 6)).toBe(item);
  expect(truncateItem(item, 3)).toMatchObject({
    attributes: { short: 'ab', [Attr.contentTruncated]: true },
    events: [{ attributes: { long: 'abc' } }],
  });
  expect(item.events[0].attributes.long).toBe('abcdef');
});
