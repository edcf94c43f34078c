export const TRUNCATION_MARKER = '...[truncated]';

export const getByteLength = (text: string): number => Buffer.byteLength(text);

/** Truncates redacted `text` and appends the marker, so that the result is at most `maxBytes`. */
export function truncateText(
  text: string,
  maxBytes: number,
  measureBytes: (text: string) => number,
): string {
  let end = Math.max(0, Math.min(text.length, maxBytes - TRUNCATION_MARKER.length));
  for (;;) {
    const truncatedText = trimIncompleteSuffix(text.slice(0, end)) + TRUNCATION_MARKER;
    const byteCount = measureBytes(truncatedText);
    if (byteCount <= maxBytes || end === 0) return truncatedText;
    end = Math.max(0, Math.min(end - 1, Math.floor((end * maxBytes) / byteCount)));
  }
}

/** Removes a trailing partial placeholder or unpaired high surrogate. */
function trimIncompleteSuffix(text: string): string {
  const incompleteSuffix = /\[[A-Z][A-Z\d_]*[a-z]{0,10}$|\[$|[\ud800-\udbff]$/.exec(
    text.slice(-52),
  );
  return incompleteSuffix ? text.slice(0, -incompleteSuffix[0].length) : text;
}
