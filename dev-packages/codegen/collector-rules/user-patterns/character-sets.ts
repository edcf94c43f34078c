// JavaScript and RE2 differ on `\s`, `.`, case folding and `\p{…}`, so each character set is
// evaluated here and written as explicit code points. All characters of a user pattern are escaped,
// except ASCII letters and digits.

/** Inclusive ranges of code points, in ascending order. */
export type CharacterSet = [first: number, last: number][];

const LAST_BMP_CODE_POINT = 0xffff;
const LAST_CODE_POINT = 0x10ffff;
const MAX_LISTED_ESCAPES = 64;
const SHORT_ESCAPES = { '"': '"', '/': '/', '\b': 'b', '\f': 'f', '\n': 'n', '\r': 'r', '\t': 't' };

export const isSurrogate = (codePoint: number): boolean =>
  codePoint >= 0xd800 && codePoint <= 0xdfff;

/** Returns the code points that `source`, a pattern for one character, matches under `flags`. */
export function evaluateCharacterSet(source: string, flags: string): CharacterSet {
  const pattern = new RegExp(`^${source}$`, flags);
  const lastTested = pattern.unicode ? LAST_CODE_POINT : LAST_BMP_CODE_POINT;
  const ranges: CharacterSet = [];
  for (let codePoint = 0; codePoint <= lastTested; codePoint++) {
    if (isSurrogate(codePoint) || !pattern.test(String.fromCodePoint(codePoint))) continue;
    const previousRange = ranges.at(-1);
    if (previousRange?.[1] === codePoint - 1) previousRange[1] = codePoint;
    else ranges.push([codePoint, codePoint]);
  }
  // Without the `u` flag, a set that matches surrogates matches both halves of any astral character.
  if (!pattern.unicode && pattern.test('\ud83d'))
    ranges.push([LAST_BMP_CODE_POINT + 1, LAST_CODE_POINT]);
  return ranges;
}

function formatCodePoint(codePoint: number): string {
  const character = String.fromCodePoint(codePoint);
  return /[A-Za-z\d]/.test(character) ? character : String.raw`\x{${codePoint.toString(16)}}`;
}

function removeCharacters(set: CharacterSet, characters: string): CharacterSet {
  return Array.from(characters, (character) => character.charCodeAt(0)).reduce(
    (ranges, removedCodePoint) =>
      ranges.flatMap(([rangeStart, rangeEnd]): CharacterSet => {
        const parts: CharacterSet = [
          [rangeStart, Math.min(rangeEnd, removedCodePoint - 1)],
          [Math.max(rangeStart, removedCodePoint + 1), rangeEnd],
        ];
        return parts.filter(([start, end]) => start <= end);
      }),
    set,
  );
}

/** Returns an RE2 character class for `set` without `excludedCharacters`. */
export function formatClass(set: CharacterSet, excludedCharacters: string): string {
  const ranges = removeCharacters(set, excludedCharacters).map(([rangeStart, rangeEnd]) =>
    rangeStart === rangeEnd
      ? formatCodePoint(rangeStart)
      : `${formatCodePoint(rangeStart)}-${formatCodePoint(rangeEnd)}`,
  );
  return `[${ranges.join('') || String.raw`^\s\S`}]`;
}

function formatUnicodeEscapes(set: CharacterSet): string[] {
  const size = set.reduce((sum, [rangeStart, rangeEnd]) => sum + rangeEnd - rangeStart + 1, 0);
  if (size > MAX_LISTED_ESCAPES) {
    const isAscii = set.every(([, rangeEnd]) => rangeEnd < 0x80);
    const anyEscape = String.raw`(?i:d[89ab][0-9a-f]{2}\n*\\+u[0-9a-f]{4}|[0-9a-f]{4})`;
    return [`u${isAscii ? '00[0-7][0-9a-fA-F]' : anyEscape}`];
  }
  const characters = set
    .flatMap(([rangeStart, rangeEnd]) =>
      Array.from({ length: rangeEnd - rangeStart + 1 }, (_, step) => rangeStart + step),
    )
    .map((codePoint) => String.fromCodePoint(codePoint))
    // No JSON encoder escapes these.
    .filter((character) => !/[\w .-]/.test(character));
  return characters.map((character) =>
    character
      .split('')
      .map((unit) => `u(?i:${unit.charCodeAt(0).toString(16).padStart(4, '0')})`)
      .join(String.raw`\n*\\+`),
  );
}

/**
 * Returns RE2 alternatives for the JSON escapes of `set`, at any depth of quoting. For a set of more
 * than `MAX_LISTED_ESCAPES` characters they match `\u` escapes outside the set too.
 */
export function formatJsonEscapes(set: CharacterSet): string[] {
  const includesCharacter = (character: string): boolean =>
    set.some(
      ([rangeStart, rangeEnd]) =>
        rangeStart <= character.charCodeAt(0) && character.charCodeAt(0) <= rangeEnd,
    );
  const suffixes = [
    ...Object.entries(SHORT_ESCAPES).flatMap(([character, suffix]) =>
      includesCharacter(character) ? [suffix] : [],
    ),
    ...formatUnicodeEscapes(set),
  ];
  return [
    ...(suffixes.length > 0 ? [String.raw`\\+(?:${suffixes.join('|')})`] : []),
    ...(includesCharacter('\\') ? [String.raw`(?:\\\\)+`] : []),
  ];
}
