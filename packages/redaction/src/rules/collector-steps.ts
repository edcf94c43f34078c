import type { CollectorStep } from './rule.ts';

/**
 * Unicode noncharacters. The Collector encloses exempt text in them while it applies the steps,
 * because RE2 has no lookaround.
 */
export const EXEMPT_START = '\ufdd0';
export const EXEMPT_END = '\ufdd1';

const ESCAPE_BODY = '(?:u[0-9a-fA-F]{4}|[nrtbf])';
/** A complete JSON escape sequence at any quoting depth, or escaped backslashes. */
const ESCAPE_SEQUENCE = String.raw`\\+${ESCAPE_BODY}|(?:^|[^\\])(?:\\\\)+${ESCAPE_BODY}?`;
export const JSON_SPACE: string = String.raw`(?:\s|\\+[nrt])*`;

/**
 * Returns group 1: the start of the text, an escape sequence, or a character not in
 * `valueCharacters`.
 */
export function buildLeftBoundary(valueCharacters: string): string {
  return String.raw`(^|${ESCAPE_SEQUENCE}|[^\\${valueCharacters}])`;
}

/**
 * Group 1: the left boundary of a number that is not part of a word, a decimal, a date or a UUID.
 */
export const NUMBER_BOUNDARY: string = String.raw`(^|${ESCAPE_SEQUENCE}|[^\\\w.+-]|[^\\\d]\.|(?:^|[^\\\w])-)`;

export function createMaskStep(leftBoundary: string, value: string, name: string): CollectorStep {
  return { pattern: `${leftBoundary}(?:${value})`, replacement: `\${1}[${name}]` };
}

/** Masks `value` only if the end of the text or a match of `rightBoundary` follows it. */
export function createBoundedMaskSteps(
  leftBoundary: string,
  value: string,
  rightBoundary: string,
  name: string,
): CollectorStep[] {
  const step = {
    pattern: `${leftBoundary}(?:${value})($|${rightBoundary})`,
    replacement: `\${1}[${name}]\${2}`,
  };
  return [step, step];
}

/** Masks `digits`. A JSON number is replaced with `null`, which is valid at any quoting depth. */
export function createDigitMaskSteps(digits: string, name: string): CollectorStep[] {
  const jsonNumberStep = {
    pattern: String.raw`((?:":|[,\[])${JSON_SPACE})-?(?:${digits})(?:\.\d+)?(?:[eE][+-]?\d+)?(${JSON_SPACE}[,\]}])`,
    replacement: '${1}null${2}',
  };
  return [
    jsonNumberStep,
    jsonNumberStep,
    createMaskStep(NUMBER_BOUNDARY, String.raw`(?:${digits})\b`, name),
  ];
}

export function skipReferences(steps: CollectorStep[]): CollectorStep[] {
  return steps.map((step) => ({ ...step, skipsReferences: true }));
}
