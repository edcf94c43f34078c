import {
  type CheckSummary,
  type SkipReason,
  CHECK_DIMENSIONS,
  type ScoreGroup,
} from '@spanglass/analysis';
import { alignColumns } from './text/columns.ts';
import { formatQuantity, formatCount, formatPercent } from './text/format-values.ts';
import { formatLabel } from './text/escape-text.ts';
import { dimText, applyStyle } from './text/style.ts';

const SKIP_REASONS: Record<SkipReason, string> = {
  no_content:
    'no content. Use `spanglass run`, or set OTEL_INSTRUMENTATION_GENAI_CAPTURE_MESSAGE_CONTENT=true',
  content_expired: 'the content has expired. `spanglass migrate --content-days` keeps it longer',
  no_answer: 'no answer',
  no_sources: 'no tool result or document. If the prompt holds them, add --prompts',
  incomplete: 'the answer or a source was cut, not captured, or in a missing span',
  too_large: 'too large',
};

const HEADINGS = ['CHECKED', 'FLAGGED', '', 'ALERTS', 'MEAN SCORE', 'WORST RUN'];

function formatScoreTable(title: string, groups: ScoreGroup[], limit: number): string {
  const rows = groups
    .slice(0, limit)
    .map((group) => [
      group.name === null ? dimText('(none)') : formatLabel(group.name, 50),
      formatCount(group.checked),
      formatCount(group.flagged),
      formatPercent(group.flagged / group.checked),
      formatCount(group.alerts),
      group.meanScore.toFixed(2),
      group.flagged > 0 ? formatLabel(group.worstRunId.slice(0, 8)) : '',
    ]);
  const lines = alignColumns(
    [[applyStyle('bold', title), ...HEADINGS.map(dimText)], ...rows],
    [1, 2, 3, 4, 5],
  );
  if (groups.length > limit) lines.push(dimText(`and ${formatCount(groups.length - limit)} more`));
  return lines.join('\n');
}

function formatHeadline({ runs, checked, newlyChecked, verdicts }: CheckSummary): string {
  const previousCount = checked - newlyChecked;
  const title = applyStyle(
    'bold',
    `${formatCount(checked)} of ${formatQuantity(runs, 'run')} checked`,
  );
  if (checked === 0) return title;
  const counts = Object.entries(verdicts).map(([name, count]) => `${formatCount(count)} ${name}`);
  return `${title}: ${counts.join(', ')}${previousCount > 0 ? dimText(` (${formatCount(previousCount)} scored before)`) : ''}`;
}

export function formatCheckSummary(summary: CheckSummary, limit: number): string {
  const { by, worst, notChecked } = summary;
  const skippedLines = Object.entries(SKIP_REASONS).flatMap(([reason, text]) => {
    const count = notChecked[reason as SkipReason];
    return count ? `${applyStyle('yellow', `${formatCount(count)} not checked`)}: ${text}` : [];
  });
  // A grouping with only one value gives no information, so its table is omitted.
  const kinds = worst.length > 0 ? CHECK_DIMENSIONS.filter((kind) => by[kind].length > 1) : [];
  const answerRows = worst
    .slice(0, limit)
    .map(({ runId, score, explanation }) => [
      formatLabel(runId.slice(0, 8)),
      score.toFixed(2),
      formatLabel(explanation?.split('\n', 1)[0] ?? '', 110),
    ]);
  return [
    [formatHeadline(summary), ...skippedLines].join('\n'),
    ...kinds.map((kind) => formatScoreTable(`Worst by ${kind}`, by[kind], limit)),
    answerRows.length > 0 &&
      [applyStyle('bold', 'Worst answers'), ...alignColumns(answerRows)].join('\n'),
  ]
    .filter(Boolean)
    .join('\n\n');
}
