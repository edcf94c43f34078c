import type { Triage } from '@spanglass/analysis';
import { formatCause } from './cause.ts';
import { formatAnomaly } from './anomaly.ts';
import { formatQuantity, formatCount, formatPeriod, formatPercent } from './text/format-values.ts';
import { describeOmissions } from './text/partial-totals.ts';
import { dimText, applyStyle } from './text/style.ts';

function formatHeadline(triage: Triage): string {
  const { runs, failed, causes, outcomes, firstAt, lastAt } = triage;
  const summary =
    failed > 0
      ? `${formatCount(failed)} of ${formatQuantity(runs, 'run')} failed (${formatPercent(failed / runs)}), for ${formatQuantity(causes.length, 'reason')}`
      : `None of ${formatQuantity(runs, 'run')} failed`;
  const otherOutcomes = (['running', 'paused', 'cancelled'] as const).flatMap((outcome) =>
    outcomes[outcome] ? `${formatCount(outcomes[outcome])} ${outcome}` : [],
  );
  return `${applyStyle('bold', summary)}\n${dimText([formatPeriod(firstAt, lastAt), ...otherOutcomes, describeOmissions(triage)].filter(Boolean).join(', '))}`;
}

export function listTriageCaveats({ causes, sampled }: Triage): string[] {
  if (causes.length === 0) return [];
  return [
    sampled && 'Counts are exact. Patterns are tested against a sample of the good runs.',
    causes.every(({ sameInput }) => !sameInput) &&
      'No input has a hash. To compare inputs and arguments, set SPANGLASS_HASH_KEY in the application.',
  ].filter((note) => note !== false);
}

function formatFooterLines(triage: Triage, limit: number, showCommand: string): string[] {
  const { causes } = triage;
  if (causes.length === 0) return [];
  const omittedCauses = causes.slice(limit);
  const omittedRunCount = omittedCauses.reduce((sum, { count }) => sum + count, 0);
  return [
    omittedCauses.length > 0 &&
      `${formatQuantity(omittedCauses.length, 'smaller cause')}, with ${formatQuantity(omittedRunCount, 'run')}: --limit shows more.`,
    ...listTriageCaveats(triage),
    `Open a run with \`${showCommand}\`.`,
  ].filter((note) => note !== false);
}

export function formatTriage(triage: Triage, limit: number, showCommand: string): string {
  const { causes, failed, suspicious } = triage;
  const anomalyGroups = [...Map.groupBy(suspicious, ({ kind }) => kind).values()];
  const visibleAnomalies = anomalyGroups.flatMap((group) => group.slice(0, limit));
  return [
    formatHeadline(triage),
    ...causes.slice(0, limit).map((cause) => formatCause(cause, failed)),
    visibleAnomalies.length > 0
      ? applyStyle('bold', 'Suspicious')
      : 'Nothing suspicious among the successes.',
    visibleAnomalies.map(formatAnomaly).join('\n'),
    dimText(formatFooterLines(triage, limit, showCommand).join('\n')),
  ]
    .filter(Boolean)
    .join('\n\n');
}
