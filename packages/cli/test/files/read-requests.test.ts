import { Readable } from 'node:stream';
import { expect, test } from '@jest/globals';
import { createChatSpan, createTraceRequest } from '@spanglass/test-utils/cli/requests';
import * as fc from 'fast-check';
import { readRequests } from '../../src/files/read-requests.ts';
import { splitRequests } from '../../src/files/split-requests.ts';

const serializeRequest = (name, indent) =>
  JSON.stringify(createTraceRequest([createChatSpan(name)]), null, indent);

async function readSpanNames(text, chunkBytes = 1000) {
  const bytes = Buffer.from(text);
  const chunks = Array.from({ length: Math.ceil(bytes.length / chunkBytes) }, (_, index) =>
    bytes.subarray(index * chunkBytes, (index + 1) * chunkBytes),
  );
  const entries = await Readable.from(readRequests(Readable.from(chunks))).toArray();
  return entries.map(({ batch, line }) => batch?.spans[0].SpanName ?? line);
}

const fileFormatArbitrary = fc.record({
  bom: fc.constantFrom('', '\uFEFF'),
  separator: fc.constantFrom('\n', '\r\n', '\n\n', '\r\n \t\r\n'),
  trailer: fc.constantFrom('', '\n', '\r\n\r\n'),
  chunkBytes: fc.integer({ min: 7, max: 2000 }),
});

test('reads the same requests for any BOM, line ending, indentation and chunk size', async () => {
  const namesArbitrary = fc.array(fc.string({ unit: 'grapheme' }), { minLength: 1, maxLength: 4 });
  await fc.assert(
    fc.asyncProperty(
      namesArbitrary,
      fileFormatArbitrary,
      fc.constantFrom(0, 2, '\t'),
      async (expectedNames, { bom, separator, trailer, chunkBytes }, indent) => {
        const text = expectedNames.map((name) => serializeRequest(name, indent)).join('\n');
        expect(
          await readSpanNames(bom + text.replaceAll('\n', separator) + trailer, chunkBytes),
        ).toEqual(expectedNames);
      },
    ),
    { seed: 1, numRuns: 100 },
  );
});

test('reports a line truncated at any offset, and reads the other lines', async () => {
  const completeLine = serializeRequest('complete');
  const truncatedLineArbitrary = fc
    .integer({ min: 1, max: completeLine.length - 1 })
    .chain((offset) => fc.constantFrom(completeLine.slice(0, offset), completeLine.slice(offset)));
  await fc.assert(
    fc.asyncProperty(
      fc.array(fc.oneof(fc.constant(completeLine), truncatedLineArbitrary), { maxLength: 6 }),
      async (lines) => {
        const entries = await readSpanNames(lines.join('\n'));
        expect(entries.filter((entry) => entry === 'complete')).toHaveLength(
          lines.filter((line) => line === completeLine).length,
        );
        if (lines[0] === completeLine)
          expect(entries).toEqual(
            lines.map((line, index) => (line === completeLine ? 'complete' : index + 1)),
          );
      },
    ),
    { seed: 2, numRuns: 300 },
  );
});

test('reports the line number of a syntax error in indented JSON', async () => {
  const lines = `\n${serializeRequest('first', 2)}`.split('\n');
  lines[4] = lines[4].replace(':', '');
  expect(await readSpanNames(lines.join('\n'))).toEqual([5]);
});

test('discards a line that exceeds maxBytes', async () => {
  const chunks = Readable.from(['{}\n{"too":', '"long"}\n{}'].map((text) => Buffer.from(text)));
  const rawRequests = await Readable.from(splitRequests(chunks, 8)).toArray();
  expect(rawRequests.map(({ line, bytes }) => [line, bytes?.toString()])).toEqual([
    [1, '{}\n'],
    [2, undefined],
    [3, '{}'],
  ]);
});

test('accepts numbers and booleans encoded as strings, and rejects an invalid enum value', async () => {
  const attributes = [{ key: 'flag', value: { boolValue: 'false' } }];
  const lines = ['2', 'broken'].map((code) =>
    Buffer.from(
      `${JSON.stringify(createTraceRequest([createChatSpan('a', {}, { kind: '3', status: { code }, attributes })]))}\n`,
    ),
  );
  expect(await Readable.from(readRequests(Readable.from(lines))).toArray()).toMatchObject([
    {
      batch: {
        spans: [{ SpanKind: 'Client', StatusCode: 'Error', SpanAttributes: { flag: 'false' } }],
      },
    },
    {
      line: 2,
      batch: { spans: [], rejection: { message: expect.stringContaining('STATUS_CODE') } },
    },
  ]);
});
