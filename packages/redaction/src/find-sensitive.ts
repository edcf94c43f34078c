import { KEYED_HASH } from './hashes.ts';
import { createColumnFinder, createListStartFinder } from './number-labels.ts';
import { CREDENTIAL_EXEMPTIONS } from './rules/credential-formats.ts';
import { REDACTION_RULES } from './rules/index.ts';
import { isGenericKey, isReferenceKey } from './rules/number-context.ts';
import type { Candidate, Gate, Matcher, RedactionRule } from './rules/rule.ts';

export interface Finding {
  start: number;
  end: number;
  rule: RedactionRule;
  /** The matched text, with full-width characters normalized to ASCII. */
  value: string;
}

type ValueContext = Pick<Candidate, 'key' | 'valueType'>;

/** A placeholder or a keyed hash. */
export const PLACEHOLDER_OR_HASH_PATTERN: string = String.raw`\[[A-Z][A-Z\d_]{0,39}_[a-z]{10}\]|${KEYED_HASH.pattern}`;
const PLACEHOLDER_OR_HASH = new RegExp(PLACEHOLDER_OR_HASH_PATTERN, 'g');
const CONTEXT_CHARS = 48;

/**
 * Matches every short text that a built-in rule matches. Skipped for long texts, which nearly
 * always match.
 */
const SHORT_TEXT_PREFILTER =
  /[\d@:=>|'"！-～密令鑰]|[\w.-]{14}| [/-]|bearer |key|pass|pw|wort|secret|token|identified|rabbitmq/i;
const MAX_SHORT_TEXT_CHARS = 64;
const NON_ASCII = /[\u0080-\uffff]/;
const ENCODED_CHARACTER =
  /[！-～\u00a0\u2009\u202f\u3000\u2010-\u2013\u2212]|\\(?:[\\nrt/]|u[\da-fA-F]{4})|%2[02C]|%3[AD]/g;

const YEAR = String.raw`(?:19|20)\d\d`;
const DAY = String.raw`(?:0?[1-9]|[12]\d|3[01])`;
const MONTH = String.raw`(?:0?[1-9]|1[0-2])`;
const DATE_TIME_OR_UUID = new RegExp(
  [
    String.raw`\b[\da-fA-F]{8}(?:-[\da-fA-F]{4}){3}-[\da-fA-F]{12}\b`,
    String.raw`\b(?<!\d[.-]|\+)(?:${YEAR}([./-])${MONTH}\1${DAY}|${DAY}([./-])${DAY}\2${YEAR})(?![.-]?\d)`,
    String.raw`\b(?<!\d[ .-])[0-2]?\d:[0-5]\d(?::[0-6]\d(?:[.,]\d{1,9})?)?(?!\d)|(?<=\d )[0-2]\d:[0-5]\d(?::[0-6]\d(?:[.,]\d{1,9})?)?(?!\d)`,
    String.raw`\b${YEAR}[01]\d[0-3]\d[ T_-][0-2]\d[0-5]\d[0-5]\d\b`,
  ].join('|'),
  'g',
);

const NUMERIC_TEXT = /^-?\d+(?:\.\d+)?$/;
const EXEMPTIONS = CREDENTIAL_EXEMPTIONS.map(
  ({ before: textBefore, after: textAfter }) =>
    new RegExp(`(?:${textBefore})(?=${textAfter})`, 'gi'),
);

const fillWithNul = (match: string): string => '\0'.repeat(match.length);

/** Returns a replacement of the same length as `match`, so that offsets remain valid. */
function normalizeCharacter(match: string): string {
  if (match === '\\\\') return match;
  if (match === '\\/') return '//';
  if (match.length > 1)
    return match.startsWith('\\u0026')
      ? '     &'
      : match.length === 2
        ? ' \n'
        : ' '.repeat(match.length);
  const code = match.charCodeAt(0);
  if (code >= 0xff01) return String.fromCharCode(code - 0xfee0);
  return (code >= 0x2010 && code <= 0x2013) || code === 0x2212 ? '-' : ' ';
}

function hideExemptions(text: string): string {
  return EXEMPTIONS.reduce(
    (view, exemption) => view.replace(exemption, (match) => `${match.slice(0, -1)}\0`),
    text,
  );
}

function hidePlaceholders(text: string): string {
  return text.includes('_') ? text.replace(PLACEHOLDER_OR_HASH, fillWithNul) : text;
}

/**
 * Returns the ranges of `text` to mask, sorted and non-overlapping. `key` is the JSON key of
 * `text`, and `isNumber` is true if `text` is a JSON number.
 */
export function findSensitiveValues(
  text: string,
  key: string,
  userRules: readonly RedactionRule[],
  isNumber: boolean = false,
): Finding[] {
  const findings: Finding[] = [];
  if (text.length > MAX_SHORT_TEXT_CHARS || SHORT_TEXT_PREFILTER.test(text)) {
    const context: ValueContext = {
      key: isGenericKey(key) ? '' : key.slice(-CONTEXT_CHARS),
      valueType: isNumber ? 'number' : NUMERIC_TEXT.test(text) ? 'string' : undefined,
    };
    matchBuiltInRules(text, context, findings);
  }
  if (userRules.length > 0) matchUserRules(text, userRules, findings);
  return findings.length > 1 ? mergeOverlaps(findings) : findings;
}

/** The matchers in rule order. Consecutive matchers with the same gate form one group. */
const MATCHER_GROUPS: { gate: Gate; matchers: [RedactionRule, Matcher][] }[] = [];
for (const rule of REDACTION_RULES) {
  for (const matcher of rule.inProcess) {
    if (MATCHER_GROUPS.at(-1)?.gate !== matcher.gate)
      MATCHER_GROUPS.push({ gate: matcher.gate, matchers: [] });
    MATCHER_GROUPS.at(-1)?.matchers.push([rule, matcher]);
  }
}

function matchBuiltInRules(text: string, context: ValueContext, findings: Finding[]): void {
  // Three separate searches are much faster than one combined regular expression.
  const mayNeedNormalization = text.includes('\\') || text.includes('%') || NON_ASCII.test(text);
  const normalizedText = hidePlaceholders(
    mayNeedNormalization ? text.replace(ENCODED_CHARACTER, normalizeCharacter) : text,
  );
  let numericView: string | undefined;
  let credentialView: string | undefined;
  for (const { gate, matchers } of MATCHER_GROUPS) {
    if (!gate.test(normalizedText)) continue;
    for (const [rule, matcher] of matchers) {
      let view = normalizedText;
      if (matcher.isNumeric)
        view = numericView ??= normalizedText.replace(DATE_TIME_OR_UUID, fillWithNul);
      else if (matcher.usesCredentialName) view = credentialView ??= hideExemptions(normalizedText);
      collectFindings(view, context, rule, matcher, findings);
    }
  }
}

function collectFindings(
  view: string,
  { key, valueType }: ValueContext,
  rule: RedactionRule,
  matcher: Matcher,
  findings: Finding[],
): void {
  const { pattern, isSensitive, findRanges } = matcher;
  let findListStart: ((start: number) => number) | undefined;
  let findColumn: ((start: number, value: string) => string | undefined) | undefined;
  pattern.lastIndex = 0;
  for (let match = pattern.exec(view); match; match = pattern.exec(view)) {
    const [valueStart, valueEnd] = match.indices?.groups?.['value'] ?? [match.index, 0];
    const ranges = findRanges?.(match) ?? [[valueStart, Math.max(valueEnd, pattern.lastIndex)]];
    for (const [start, end] of ranges) {
      if (start === end) continue;
      const value = view.slice(start, end);
      if (isSensitive) {
        const isUnlabeledNumber = matcher.isNumeric && !valueType && NUMERIC_TEXT.test(value);
        const offset = isUnlabeledNumber
          ? (findListStart ??= createListStartFinder(view))(start)
          : start;
        const precedingText = view.slice(Math.max(0, offset - CONTEXT_CHARS), offset);
        const textBefore =
          key && offset < CONTEXT_CHARS ? `${key}: ${precedingText}` : precedingText;
        const textAfter = view.slice(end, end + CONTEXT_CHARS);
        const column = isUnlabeledNumber && (findColumn ??= createColumnFinder(view))(start, value);
        const candidate: Candidate = column
          ? {
              value,
              before: `${column}: `,
              after: textAfter,
              key: isReferenceKey(column) ? column : '',
              valueType: 'string',
            }
          : { value, before: textBefore, after: textAfter, key, valueType };
        if (!isSensitive(candidate)) continue;
      }
      findings.push({ start, end, rule, value });
    }
  }
}

/** Applies user-defined `rules` to the unnormalized text between placeholders and keyed hashes. */
function matchUserRules(text: string, rules: readonly RedactionRule[], findings: Finding[]): void {
  const view = hidePlaceholders(text);
  let offset = 0;
  for (const segment of view === text ? [text] : view.split('\0')) {
    for (const rule of segment ? rules : []) {
      for (const { pattern } of rule.inProcess) {
        for (const { 0: value, index } of segment.matchAll(pattern)) {
          const start = offset + index;
          if (value) findings.push({ start, end: start + value.length, rule, value });
        }
      }
    }
    offset += segment.length + 1;
  }
}

function mergeOverlaps(findings: Finding[]): Finding[] {
  const merged: Finding[] = [];
  for (const finding of findings.sort(
    (left, right) => left.start - right.start || right.end - left.end,
  )) {
    const previousFinding = merged.at(-1);
    if (!previousFinding || finding.start >= previousFinding.end) {
      merged.push(finding);
    } else if (finding.end > previousFinding.end) {
      previousFinding.value += finding.value.slice(previousFinding.end - finding.start);
      previousFinding.end = finding.end;
    }
  }
  return merged;
}
