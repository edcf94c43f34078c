import type { RunSelector } from '@spanglass/analysis';
import { parseTimeRelativeTo } from '@spanglass/server';
import { InvalidArgumentError } from 'commander';

/** One reference time for all arguments, so that `2d..1d` ends exactly where `1d..` starts. */
const NOW_MS = Date.now();

/** Parses a version, or a time range such as `7d..1d` in which either bound is optional. */
export function parseSide(input: string): RunSelector {
  const text = input.trim();
  if (text === '')
    throw new InvalidArgumentError('Expected a version, or a time range such as 7d..1d.');
  const [, startText, endText] = /^(.*?)\.{2,}(.*)$/s.exec(text) ?? [];
  if (startText === undefined || endText === undefined) return { version: text };
  const [since, until] = [startText, endText].map((bound) =>
    /^\s*(now)?\s*$/i.test(bound) ? undefined : parseTimeRelativeTo(bound, NOW_MS),
  );
  if (since && until && since >= until)
    throw new InvalidArgumentError('Expected the earlier time first, as in 7d..1d.');
  return { since, until };
}

export type Thresholds = Map<string, number | null>;

function parseThresholdValue(text: string): number | null {
  if (/^off$/i.test(text)) return null;
  const [, digits, percent] = /^\+?(\d*\.?\d+) *(%?)$/.exec(text) ?? [];
  if (percent) return Number(digits) / 100;
  // Without a percent sign, 5 is ambiguous: 5% or 500%.
  if (Number(digits) < 1) return Number(digits);
  throw new InvalidArgumentError(
    'Expected name=value, such as tokens=25%, scores=0.1 or cost=off.',
  );
}

/** Parses comma-separated `name=value` pairs, and merges them into `previousThresholds`. */
export function parseThresholds(
  text: string,
  previousThresholds: Thresholds = new Map(),
): Thresholds {
  const entries = text.split(',').map((pair): [string, number | null] => {
    const [, name = '', value = ''] = /^(.+)=(.*)$/s.exec(pair) ?? [];
    return [name.trim(), parseThresholdValue(value.trim())];
  });
  return new Map([...previousThresholds, ...entries]);
}
