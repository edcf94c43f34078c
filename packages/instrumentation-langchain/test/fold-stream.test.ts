import { expect, test } from '@jest/globals';
import * as fc from 'fast-check';
import { foldChunk } from '../src/fold-stream.ts';
import { chatApi } from '../src/model-api.ts';

const chunksArbitrary = fc.array(fc.string(), { minLength: 1 });

test('accumulates the same message and token counts for any chunking of a stream', () => {
  const property = fc.property(
    chunksArbitrary,
    chunksArbitrary,
    fc.array(fc.nat(1000)),
    (texts, cityChunks, outputTokenCounts) => {
      const argumentChunks = [
        '{"city":"',
        ...cityChunks.map((value) => JSON.stringify(value).slice(1, -1)),
        '"}',
      ];
      // The chunks of two calls are interleaved, and only the first chunk of a call has its id.
      const calls = argumentChunks.flatMap((args, chunkIndex) =>
        [0, 1].map((index) => ({
          tool_call_chunks: [
            { index, args, ...(chunkIndex === 0 && { id: `call_${index}`, name: 'weather' }) },
          ],
        })),
      );
      const messages = [
        { usage_metadata: { input_tokens: 12, output_tokens: 0 } },
        ...texts.map((content) => ({ content })),
        ...calls,
        ...outputTokenCounts.map((count) => ({
          usage_metadata: { input_tokens: 0, output_tokens: count },
        })),
      ];
      const accumulated = messages.reduce(
        (result, message) => foldChunk(result, { message }),
        undefined,
      );

      const content = texts.join('');
      const call = { type: 'tool_call', name: 'weather', arguments: { city: cityChunks.join('') } };
      expect(chatApi.getOutputMessages(accumulated)[0].parts).toEqual([
        ...(content ? [{ type: 'text', content }] : []),
        { ...call, id: 'call_0' },
        { ...call, id: 'call_1' },
      ]);
      expect(chatApi.readResponse(accumulated, true).usage).toEqual({
        input: 12,
        output: outputTokenCounts.reduce((sum, count) => sum + count, 0),
      });
    },
  );
  return fc.assert(property, { seed: 1, numRuns: 50 });
});
