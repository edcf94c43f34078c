import prettyMilliseconds from 'pretty-ms';

/** The placeholder for an unknown value, which is distinct from 0. */
export const UNKNOWN_PLACEHOLDER = '–';

const COUNT_FORMAT = new Intl.NumberFormat('en-US');
const USD_FORMAT = new Intl.NumberFormat('en-US', { style: 'currency', currency: 'USD' });
const PRECISE_USD_FORMAT = new Intl.NumberFormat('en-US', {
  style: 'currency',
  currency: 'USD',
  maximumSignificantDigits: 3,
});

export function formatCount(count: number | null): string {
  return count === null ? UNKNOWN_PLACEHOLDER : COUNT_FORMAT.format(count);
}

export function formatQuantity(count: number, noun: string): string {
  return `${formatCount(count)} ${noun}${count === 1 ? '' : 's'}`;
}

export function formatDuration(milliseconds: number | null): string {
  if (milliseconds === null) return UNKNOWN_PLACEHOLDER;
  return milliseconds > 0 && milliseconds < 1
    ? '<1ms'
    : prettyMilliseconds(Math.round(milliseconds), { unitCount: 2 });
}

/** Appends `unpricedCalls`, the number of calls that `usd` excludes, if it is above 0. */
export function formatCost(usd: number | null, unpricedCalls: number): string {
  const unpricedText = `${formatCount(unpricedCalls)} unpriced`;
  if (usd === null) return unpricedCalls > 0 ? unpricedText : UNKNOWN_PLACEHOLDER;
  const amount = (
    usd >= 1 || Number(usd.toFixed(2)) === usd ? USD_FORMAT : PRECISE_USD_FORMAT
  ).format(usd);
  return unpricedCalls > 0 ? `${amount} + ${unpricedText}` : amount;
}

/** Formats `isoTime` in the local time zone, in a format that `--since` accepts. */
export function formatTime(isoTime: string): string {
  const time = new Date(isoTime);
  return new Date(time.getTime() - time.getTimezoneOffset() * 60_000)
    .toISOString()
    .slice(0, 19)
    .replace('T', ' ');
}

export function formatSignalCounts(count: { spans: number; records: number }): string {
  return `${formatQuantity(count.spans, 'span')} and ${formatQuantity(count.records, 'log record')}`;
}

/** Omits the second date if it equals the first. */
export function formatPeriod(firstIso: string | null, lastIso: string | null): string {
  if (firstIso === null || lastIso === null) return UNKNOWN_PLACEHOLDER;
  const [startText, endText] = [formatTime(firstIso), formatTime(lastIso)];
  if (startText === endText) return startText;
  return `${startText} to ${startText.slice(0, 10) === endText.slice(0, 10) ? endText.slice(11) : endText}`;
}

/** Never rounds a `ratio` between 0 and 1 to 0% or 100%. */
export function formatPercent(ratio: number | null): string {
  if (ratio === null) return UNKNOWN_PLACEHOLDER;
  if (ratio > 0 && ratio < 0.001) return '<0.1%';
  if (ratio > 0.999 && ratio < 1) return '>99.9%';
  const needsDecimal = (ratio > 0 && ratio < 0.1) || (ratio > 0.99 && ratio < 1);
  return `${(100 * ratio).toFixed(needsDecimal ? 1 : 0)}%`;
}
