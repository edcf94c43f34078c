export interface RawRequest {
  /** The 1-based number of the first line. */
  line: number;
  /** Undefined if the request exceeds `maxBytes`. */
  bytes: Buffer | undefined;
}

const [NEWLINE, CLOSING] = Buffer.from('\n}');
const BLANK_LINE = /^\s*$/;
/** Matches a line whose JSON value continues on the next line. */
const CONTINUED_LINE = /[{[,:]\s*$/;
const REQUEST_START = /^\s*\{\s*"resource(Spans|Logs|Metrics)"/;
const SNIFF_BYTES = 256;

const decodeLineStart = (line: Buffer): string => line.toString('utf8', 0, SNIFF_BYTES);
const decodeLineEnd = (line: Buffer): string =>
  line.toString('utf8', Math.max(0, line.length - SNIFF_BYTES));

function createBoundedBuffer(maxBytes: number): {
  add(bytes: Buffer | undefined): void;
  flush(): Buffer | undefined;
} {
  let parts: Buffer[] = [];
  let byteCount = 0;
  return {
    add(bytes) {
      byteCount += bytes?.length ?? Infinity;
      if (bytes && byteCount <= maxBytes) parts.push(bytes);
      else parts = [];
    },
    flush() {
      const joinedBytes =
        byteCount > maxBytes ? undefined : parts.length === 1 ? parts[0] : Buffer.concat(parts);
      [parts, byteCount] = [[], 0];
      return joinedBytes;
    },
  };
}

/** For each chunk, yields the lines that end in it, including their line breaks. */
async function* splitLines(
  chunks: AsyncIterable<Buffer>,
  maxBytes: number,
): AsyncGenerator<RawRequest['bytes'][]> {
  const line = createBoundedBuffer(maxBytes);
  for await (const chunk of chunks) {
    const lines = [];
    let start = 0;
    for (let end; (end = chunk.indexOf(NEWLINE!, start) + 1); start = end) {
      line.add(chunk.subarray(start, end));
      lines.push(line.flush());
    }
    line.add(chunk.subarray(start));
    yield lines;
  }
  yield [line.flush()];
}

/**
 * Treats each line as a request, unless the first line matches `CONTINUED_LINE`. In that case a
 * request extends to the start of the next, so a truncated first line affects no other request.
 */
export async function* splitRequests(
  chunks: AsyncIterable<Buffer>,
  maxBytes: number,
): AsyncGenerator<RawRequest> {
  const requestBuffer = createBoundedBuffer(maxBytes);
  let isMultiline: boolean | undefined;
  let requestStartLine: number | undefined;
  let isAfterClosingBrace = false;
  let line = 0;
  for await (const lines of splitLines(chunks, maxBytes)) {
    for (const bytes of lines) {
      line += 1;
      const start = bytes ? decodeLineStart(bytes) : '{"resourceSpans"';
      const isBlank = BLANK_LINE.test(start) && BLANK_LINE.test(`${bytes?.toString()}`);
      if (
        requestStartLine &&
        (REQUEST_START.test(start) || (isAfterClosingBrace && /^\uFEFF?\{/.test(start)))
      ) {
        yield { line: requestStartLine, bytes: requestBuffer.flush() };
        requestStartLine = undefined;
      }
      if (!isBlank) isAfterClosingBrace = bytes?.[0] === CLOSING;
      if (!requestStartLine) {
        if (isBlank) continue;
        const isContinued = bytes !== undefined && CONTINUED_LINE.test(decodeLineEnd(bytes));
        isMultiline = isContinued && (isMultiline ?? true);
        if (!isMultiline) {
          yield { line, bytes };
          continue;
        }
        requestStartLine = line;
      }
      requestBuffer.add(bytes);
    }
  }
  if (requestStartLine) yield { line: requestStartLine, bytes: requestBuffer.flush() };
}
