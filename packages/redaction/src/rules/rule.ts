/** A pattern match and its context, passed to `Matcher.isSensitive`. */
export interface Candidate {
  value: string;
  /**
   * The text before the match, or before the number list that contains it, prefixed with the JSON
   * key.
   */
  before: string;
  after: string;
  /** The JSON key of the text. Empty if there is none, or if it is generic. */
  key: string;
  /** The JSON type of the value, if the text is one number and nothing else. */
  valueType: 'number' | 'string' | undefined;
}

export type Gate = Pick<RegExp, 'test'>;

export interface Matcher {
  /**
   * Must have the `g` flag. If it has a `value` group (and the `d` flag), the masked range extends
   * from the start of that group to the end of the group or the match, whichever is later.
   */
  pattern: RegExp;
  /** A fast prefilter, shared between matchers. Every text that `pattern` matches must pass it. */
  gate: Gate;
  /** If true, dates, times and UUIDs are replaced with NUL characters before matching. */
  isNumeric?: boolean;
  /** If true, matches of `CREDENTIAL_EXEMPTIONS` are excluded before matching. */
  usesCredentialName?: boolean;
  isSensitive?: (candidate: Candidate) => boolean;
  /** The `[start, end]` ranges to mask, for a match that contains several values. */
  findRanges?: (match: RegExpExecArray) => [number, number][];
}

/**
 * One OTTL statement: `replace_pattern(target, pattern, replacement)`. Apply all steps of all rules
 * in rule order. A step that is listed twice must run twice, because RE2 has no lookaround
 * and one match consumes the boundary character of the adjacent match.
 *
 * Write both as OTTL string literals, with `\` and `"` escaped, and in the Collector's YAML double
 * each `$`. The replacement's `${1}` and `${2}` restore the boundaries.
 *
 * The steps read JSON as raw text and keep it valid: they never split an escape, and a bare number
 * inside an object or array becomes `null`. They validate no checksums, so they mask more numbers than
 * the process does. Their placeholders have no hash: `[EMAIL]`.
 */
export interface CollectorStep {
  /** RE2. */
  pattern: string;
  replacement: string;
  /** The step skips numbers that their key or the adjacent words identify as an id or a quantity. */
  skipsReferences?: boolean;
}

export interface RedactionRule {
  /** The placeholder name, such as `EMAIL`. */
  name: string;
  inProcess: readonly Matcher[];
  collector: readonly CollectorStep[];
  /**
   * Prefilters for the steps, which run only if the text's shape matches one of them. The shape is
   * the text in lowercase, with each digit replaced by 0. Start each with a literal, which RE2
   * searches about 100 times faster than a general pattern. Both patterns of a pair must match.
   * Without gates, the steps always run.
   */
  collectorGates?: readonly (string | readonly [string, string])[];
  /**
   * Returns the canonical form of `value`, so that different formats produce the same placeholder.
   */
  normalize?: (value: string) => string;
}

/** Matches six digits with at most three separator characters between each pair. */
export const HAS_NUMBER: RegExp = /\d(?:[ ().-]{0,3}\d){5}/;

export function normalizeAlphanumeric(value: string): string {
  return value.replace(/[^A-Za-z\d]/g, '').toUpperCase();
}

export function extractDigits(value: string): string {
  return value.replace(/\D/g, '');
}

/** Converts a gate for a text's shape, where each digit is 0, to a pattern for the text itself. */
export function expandShapeDigits(gate: string): string {
  return gate.replaceAll(/\{[\d,]+\}|\\x\w\w|0/g, (token) =>
    token === '0' ? String.raw`\d` : token,
  );
}

/** Returns one gate for each of `words`, because an alternation has no literal prefix. */
export function buildGates(words: readonly string[], suffix: string): string[] {
  return words.map((word) => `${word}${suffix}`);
}
