import type {
  Comparison,
  MeasureResult,
  MeasureVerdict,
  SideSummary,
  Unit,
} from '@spanglass/analysis';
import { alignColumns } from './text/columns.ts';
import {
  formatQuantity,
  formatCost,
  formatCount,
  formatDuration,
  formatPeriod,
  formatPercent,
  UNKNOWN_PLACEHOLDER,
} from './text/format-values.ts';
import { describeOmissions } from './text/partial-totals.ts';
import { formatLabel } from './text/escape-text.ts';
import { dimText, applyStyle } from './text/style.ts';

/** Escapes a name from the user's telemetry for one output format. */
type EscapeName = (text: string) => string;

const MEASURE_TITLES: Record<string, string> = {
  failures: 'Failed runs',
  timeouts: 'Runs with a time-out',
  tokens: 'Tokens per run',
  cost: 'Cost per run',
  'tool-calls': 'Tool calls per run',
  'side-effects': 'Side effects per run',
  'latency-p50': 'Latency p50',
  'latency-p95': 'Latency p95',
};

const VERDICT_LABELS: Record<MeasureVerdict, string> = {
  regression: 'regression',
  too_little_data: 'too little data',
  within_threshold: 'worse, within the threshold',
  follows_fix: 'higher, as fewer runs fail',
  no_clear_change: 'no clear change',
  better: 'better',
  partial: 'lower, but partial',
  not_compared: 'not compared',
  off: 'off',
};

const VERDICT_COLORS: Partial<Record<string, 'red' | 'yellow' | 'green'>> = {
  regression: 'red',
  too_little_data: 'yellow',
  partial: 'yellow',
  better: 'green',
  pass: 'green',
};

const UNIT_FORMATTERS: Record<Unit, (value: number) => string> = {
  share: formatPercent,
  score: (value) => value.toFixed(2),
  tokens: (value) => formatCount(Math.round(value)),
  usd: (value) => formatCost(Number(value.toFixed(9)), 0),
  calls: (value) => value.toFixed(2),
  ms: formatDuration,
};

const HEADINGS = ['Baseline', 'Candidate', 'Change', 'At worst', 'Allowed'];

function formatChange(change: number | null, unit: Unit): string {
  if (change === null) return UNKNOWN_PLACEHOLDER;
  const magnitude = Math.abs(change);
  const text =
    unit === 'share' ? `${(100 * magnitude).toFixed(1)} pt` : UNIT_FORMATTERS[unit](magnitude);
  return /[1-9]/.test(text) ? `${change < 0 ? '-' : '+'}${text}` : text;
}

const formatMeasureTitle = ({ name, group }: MeasureResult, escapeName: EscapeName): string =>
  group === 'scores' ? `Score ${escapeName(name)}` : (MEASURE_TITLES[name] ?? name);

function formatMeasureCells(measure: MeasureResult, comparison: Comparison): string[] {
  const { unit, change, worstChange, allowedChange } = measure;
  const values = (['baseline', 'candidate'] as const).map((side) => {
    const { value, runs } = measure[side];
    if (value === null) return UNKNOWN_PLACEHOLDER;
    const runCountSuffix = runs < comparison[side].runs ? ` (${formatQuantity(runs, 'run')})` : '';
    return UNIT_FORMATTERS[unit](value) + runCountSuffix;
  });
  return [
    ...values,
    ...[change, worstChange, allowedChange].map((delta) => formatChange(delta, unit)),
  ];
}

function formatSideSummary(side: SideSummary, escapeName: EscapeName): string {
  const { version, runs, matchingRuns, agents, firstAt, lastAt } = side;
  const count =
    runs < matchingRuns
      ? `the newest ${formatCount(runs)} of ${formatQuantity(matchingRuns, 'run')}`
      : formatQuantity(runs, 'run');
  return [
    version !== null && `version ${escapeName(version)}`,
    agents.length > 0 ? `${count} of ${agents.map(escapeName).join(', ')}` : count,
    runs > 0 && formatPeriod(firstAt, lastAt),
    describeOmissions(side),
    side.unpricedCalls > 0 && formatQuantity(side.unpricedCalls, 'unpriced call'),
  ]
    .filter(Boolean)
    .join(', ');
}

function formatConclusion(
  comparison: Comparison,
  escapeName: EscapeName,
): [verdict: string, reason: string] {
  const { verdict, measures, minRuns, baseline, candidate } = comparison;
  const listTitles = (isListed: (measure: MeasureResult) => boolean): string =>
    measures
      .filter(isListed)
      .map((measure) =>
        formatMeasureTitle(measure, escapeName).replace(/^./, (firstLetter) =>
          firstLetter.toLowerCase(),
        ),
      )
      .join(', ');
  const listTitlesByVerdict = (expected: MeasureVerdict): string =>
    listTitles((measure) => measure.verdict === expected);
  const partialTitles = listTitles(
    (measure) =>
      !['off', 'not_compared'].includes(measure.verdict) &&
      measure.baseline.excludedRuns + measure.candidate.excludedRuns > 0,
  );
  const exclusionNote =
    partialTitles && ` Runs with a partial total are excluded from: ${partialTitles}.`;
  if (verdict === 'regression')
    return ['Regression', `Worse: ${listTitlesByVerdict(verdict)}.${exclusionNote}`];
  if (verdict === 'too_little_data') {
    return [
      'Too little data',
      Math.min(baseline.runs, candidate.runs) < minRuns
        ? `Each side needs ${minRuns} runs that have ended.`
        : `More runs are needed to settle: ${listTitlesByVerdict(verdict)}.${exclusionNote}`,
    ];
  }
  const uncomparedTitles = listTitlesByVerdict('not_compared');
  return [
    'Pass',
    `No regression found.${uncomparedTitles && ` Too few values to compare: ${uncomparedTitles}.`}${exclusionNote}`,
  ];
}

export function formatComparisonText(comparison: Comparison): string {
  const escapeName: EscapeName = (text) => formatLabel(text);
  const applyVerdictColor = (verdict: string, text: string): string =>
    applyStyle(VERDICT_COLORS[verdict] ?? 'dim', text);
  const [verdict, reason] = formatConclusion(comparison, escapeName);
  const rows = comparison.measures.map((measure) => [
    formatMeasureTitle(measure, escapeName),
    ...formatMeasureCells(measure, comparison),
    applyVerdictColor(measure.verdict, VERDICT_LABELS[measure.verdict]),
  ]);
  const headings = ['', ...HEADINGS.map((heading) => dimText(heading.toUpperCase())), ''];
  return [
    `${dimText('Baseline ')}  ${formatSideSummary(comparison.baseline, escapeName)}`,
    `${dimText('Candidate')}  ${formatSideSummary(comparison.candidate, escapeName)}`,
    '',
    ...alignColumns([headings, ...rows], [1, 2, 3, 4, 5]),
    '',
    `${applyStyle('bold', applyVerdictColor(comparison.verdict, `${verdict}.`))} ${reason}`,
  ].join('\n');
}

/**
 * Wraps `text` in a Markdown code span, which disables links, mentions and markup. A backtick or,
 * in a table, a pipe would end the span, so both become Unicode escapes.
 */
const toCodeSpan: EscapeName = (text) =>
  `\`${
    formatLabel(text)
      .replaceAll('`', String.raw`\u0060`)
      .replaceAll('|', String.raw`\u007c`) || ' '
  }\``;

export function formatComparisonMarkdown(comparison: Comparison): string {
  const [verdict, reason] = formatConclusion(comparison, toCodeSpan);
  const rows = comparison.measures.map((measure) => [
    formatMeasureTitle(measure, toCodeSpan),
    // GitHub renders the text between two dollar signs as a math expression.
    ...formatMeasureCells(measure, comparison).map((cell) =>
      cell.replaceAll(/[$<]/g, String.raw`\$&`),
    ),
    measure.verdict === comparison.verdict
      ? `**${VERDICT_LABELS[measure.verdict]}**`
      : VERDICT_LABELS[measure.verdict],
  ]);
  const table = [['', ...HEADINGS, ''], ['---', ...HEADINGS.map(() => '---:'), '---'], ...rows];
  return [
    `### Spanglass: ${verdict.toLowerCase()}`,
    '',
    reason,
    '',
    `- Baseline: ${formatSideSummary(comparison.baseline, toCodeSpan)}`,
    `- Candidate: ${formatSideSummary(comparison.candidate, toCodeSpan)}`,
    '',
    ...table.map((cells) => `| ${cells.join(' | ')} |`),
  ].join('\n');
}
