import { createHash } from 'node:crypto';
import { writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { constants, gunzipSync, gzipSync } from 'node:zlib';
import { expect, test } from '@jest/globals';
import { createTemporaryDirectory } from '@spanglass/test-utils/temporary-directory';
import * as fc from 'fast-check';
import { readGzip } from '../../src/files/read-gzip.ts';

const file = join(createTemporaryDirectory(), 'input.gz');
const TEXT = Array.from(
  { length: 900 },
  (_, index) => `${createHash('sha256').update(String(index)).digest('hex')}\n`,
).join('');
const ARCHIVE = gzipSync(TEXT);

async function readArchive(bytes) {
  writeFileSync(file, bytes);
  let text = '';
  try {
    for await (const chunk of readGzip(file)) text += chunk;
    return { text };
  } catch (error) {
    return { text, error: error.message };
  }
}

test('reads concatenated members, and ignores zero padding', async () => {
  const padded = Buffer.concat([ARCHIVE, ARCHIVE, Buffer.alloc(40_000)]);
  expect(await readArchive(padded)).toEqual({ text: TEXT + TEXT });
});

test('a file truncated at any offset yields all that can be decompressed', async () => {
  await fc.assert(
    fc.asyncProperty(fc.integer({ min: 1, max: ARCHIVE.length - 1 }), async (length) => {
      const truncated = ARCHIVE.subarray(0, length);
      expect(await readArchive(truncated)).toEqual({
        text: gunzipSync(truncated, { finishFlush: constants.Z_SYNC_FLUSH }).toString(),
        error: 'invalid gzip (unexpected end of file)',
      });
    }),
    { seed: 1, numRuns: 40 },
  );
});

test.each([
  ['checksum', [ARCHIVE.subarray(0, -8), Buffer.alloc(8)], 'incorrect data check'],
  [
    'block',
    [gzipSync(TEXT, { finishFlush: constants.Z_SYNC_FLUSH }), Buffer.alloc(99, 0xff)],
    'invalid block type',
  ],
])('yields all bytes that precede a corrupt %s', async (_name, parts, cause) => {
  expect(await readArchive(Buffer.concat(parts))).toEqual({
    text: TEXT,
    error: `invalid gzip (${cause})`,
  });
});
