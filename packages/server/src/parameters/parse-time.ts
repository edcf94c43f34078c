import { parseISO } from 'date-fns/parseISO';
import ms from 'ms';
import { ParameterError } from './parameter-error.ts';

/**
 * Parses a duration before now, such as `2h`, or an ISO 8601 date, which defaults to the local time
 * zone. Rejects day-first and month-first dates.
 */
export function parseTime(input: string): Date {
  return parseTimeRelativeTo(input, Date.now());
}

export function parseTimeRelativeTo(input: string, nowMs: number): Date {
  const text = input.trim();
  const duration = /^([\d.]+ *[a-z]+)( ago)?$/i.exec(text)?.[1];
  const date = /^\d{4}-/.test(text)
    ? parseISO(text.toUpperCase())
    : new Date(nowMs - ms((duration ?? '?') as '1h'));
  if (date.getFullYear() >= 1900 && date.getFullYear() < 2200) return date;
  throw new ParameterError(
    'Expected a duration, such as 90m, 12h or 7d, or a date, such as 2027-01-31 or 2027-01-31T09:00Z.',
  );
}
