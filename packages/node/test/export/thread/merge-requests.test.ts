import { expect, test } from '@jest/globals';
import * as fc from 'fast-check';
import { mergeRequests, selectBatch } from '../../../src/export/thread/merge-requests.ts';

const toRequest = (resourceSpans, id) => ({
  id,
  body: Buffer.from(JSON.stringify({ resourceSpans })),
  itemCount: resourceSpans.length,
  isEssential: false,
});

test('batches keep every item in order, and only a single request exceeds the item limit', async () => {
  const itemLists = fc.array(fc.array(fc.string(), { minLength: 1 }));
  const property = fc.property(itemLists, fc.integer({ min: 1, max: 30 }), (lists, limit) => {
    const queue = lists.map(toRequest);
    const sentItems = [];
    while (queue.length > 0) {
      const { batch, isFull } = selectBatch(queue, limit);
      const { resourceSpans } = JSON.parse(Buffer.from(mergeRequests(batch)).toString());
      expect(batch.length === 1 || resourceSpans.length <= limit).toBe(true);
      expect(isFull || batch.length === queue.length).toBe(true);
      sentItems.push(...resourceSpans);
      queue.splice(0, batch.length);
    }
    expect(sentItems).toEqual(lists.flat());
  });
  await fc.assert(property, { seed: 1 });
});
