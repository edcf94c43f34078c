import {
  type Cause,
  formatCauseTitle,
  type Pattern,
  describePattern,
  type ErrorSample,
  type Ratio,
} from '@spanglass/analysis';
import { formatErrorSummary } from './outcome.ts';
import { formatShortId } from './run-table.ts';
import { formatQuantity, formatCount, formatPercent, formatTime } from './text/format-values.ts';
import { formatLabel } from './text/escape-text.ts';
import { dimText, applyStyle } from './text/style.ts';

const INDENT = '      ';
const NAME_WIDTH = 16;
const MAX_TEXT_LENGTH = 110;
const MIN_RUNS_FOR_PATTERN = 3;

const formatFraction = ({ count, of }: Ratio): string =>
  `${formatCount(count)} of ${formatCount(of)}`;

/** Formats the number of runs that a detail applies to, or '' if it applies to all. */
const formatRunFraction = (runs: number, { count }: Cause): string =>
  runs < count ? dimText(` in ${formatFraction({ count: runs, of: count })} runs`) : '';

export const formatPatternTitle = (pattern: Pattern): string =>
  formatLabel(
    describePattern(
      { ...pattern, valueText: pattern.valueText && formatLabel(pattern.valueText, 40) },
      formatTime,
    ),
    MAX_TEXT_LENGTH,
  );

export const formatPValue = ({ pValue }: Pattern): string =>
  pValue < 0.001 ? 'p < 0.001' : `p = ${pValue}`;

function formatPatternLines(cause: Cause): string[] {
  const { patterns, comparedWith, count } = cause;
  if (patterns.length === 0) {
    const reason =
      count < MIN_RUNS_FOR_PATTERN
        ? 'too few runs to tell'
        : comparedWith.goodRuns === 0
          ? 'no good run to compare with'
          : `${formatQuantity(comparedWith.factors, 'factor')} tried against ${formatQuantity(comparedWith.goodRuns, 'comparable good run')}`;
    return [`no pattern${dimText(`: ${reason}`)}`];
  }
  return patterns.flatMap((pattern) => {
    const { failed: failedRunIds, good, coincidesWith } = pattern;
    return [
      applyStyle(['bold', 'yellow'], formatPatternTitle(pattern)),
      dimText(
        `in ${formatFraction(failedRunIds)} of these, but ${formatFraction(good)} comparable good runs (${formatPercent(good.count / good.of)}), ${formatPValue(pattern)}`,
      ),
      ...coincidesWith.map((coincidingPattern) =>
        dimText(`coincides with: ${formatPatternTitle(coincidingPattern)}`),
      ),
    ];
  });
}

function formatErrorLine(error: ErrorSample | null): string {
  if (!error) return '';
  const { type: errorType, code: errorCode, httpStatus, message } = error;
  const summary = formatErrorSummary({ errorType, errorCode, httpStatus, errorTemplate: null });
  return message
    ? `${summary}: ${formatLabel(message, MAX_TEXT_LENGTH - summary.length - 20)}`
    : summary;
}

function formatStepDetails(cause: Cause): Record<string, string> {
  const { firstBadStep: step, before } = cause;
  const path = before.steps.map(({ name }) => formatLabel(name, 30)).join(dimText(' → '));
  const precedingSteps = path ? path + formatRunFraction(before.runs, cause) : '';
  if (!step) return { 'Last steps': precedingSteps };
  const stepText = `step ${step.position}, ${formatLabel(step.name)}${formatRunFraction(step.runs, cause)}`;
  return { 'First bad step': stepText, After: precedingSteps };
}

function formatRetries(cause: Cause): string {
  const { runs, total } = cause.retries;
  if (runs === 0) return '';
  const retryCountText =
    total % runs === 0 ? `${total / runs} per run` : `${formatCount(total)} in all`;
  return `${retryCountText}, none worked${formatRunFraction(runs, cause)}`;
}

function formatSideEffects({ sideEffects }: Cause): string[] {
  return sideEffects.map(({ tool, runs, completed, uncertain }) => {
    const calls = [
      completed > 0 && `${formatCount(completed)} already made`,
      uncertain > 0 && `${formatCount(uncertain)} perhaps made`,
    ];
    return `${applyStyle('magenta', formatLabel(tool))}: ${calls.filter(Boolean).join(', ')}${dimText(`, in ${formatQuantity(runs, 'run')}`)}`;
  });
}

function formatSameInput({ sameInput }: Cause): string {
  if (!sameInput) return '';
  const countsByDescription = {
    'succeeded in another run': sameInput.succeededElsewhere,
    'failed every time': sameInput.alwaysFailed,
    'ran only once': sameInput.triedOnce,
  };
  return Object.entries(countsByDescription)
    .flatMap(([description, count]) => (count > 0 ? `${formatCount(count)} ${description}` : []))
    .join(', ');
}

function formatExamples({ examples }: Cause): string {
  const goodRunId = examples[0]?.goodRunId;
  const failedRunIds = examples.map(({ runId }) => formatShortId(runId)).join('  ');
  return goodRunId
    ? `${failedRunIds}${dimText('   a good run:')} ${formatShortId(goodRunId)}`
    : failedRunIds;
}

export function formatCauseDetails(cause: Cause): [name: string, lines: string[]][] {
  const { repeated } = cause;
  const details = {
    Pattern: formatPatternLines(cause),
    Error: formatErrorLine(cause.error),
    'Surfaced as': formatErrorLine(cause.runError),
    ...formatStepDetails(cause),
    Repeated: repeated
      ? `${formatLabel(repeated.tool)}, ${formatQuantity(repeated.calls, 'call')} per run${formatRunFraction(repeated.runs, cause)}`
      : '',
    Retries: formatRetries(cause),
    'Side effects': formatSideEffects(cause),
    Partial:
      cause.partialRuns > 0
        ? `spans are missing in ${formatQuantity(cause.partialRuns, 'run')}, so the step at fault may be another`
        : '',
    'Same input': formatSameInput(cause),
    Examples: formatExamples(cause),
  };
  return Object.entries(details).map(([name, value]) => [name, [value].flat().filter(Boolean)]);
}

export function formatCause(cause: Cause, failedRunIds: number): string {
  const { count } = cause;
  const lines = formatCauseDetails(cause).flatMap(([name, texts]) =>
    texts.map(
      (line, index) => INDENT + dimText((index === 0 ? name : '').padEnd(NAME_WIDTH)) + line,
    ),
  );
  const countText = applyStyle(['bold', 'red'], formatCount(count).padStart(INDENT.length - 2));
  const title = applyStyle('bold', formatLabel(formatCauseTitle(cause), MAX_TEXT_LENGTH));
  return [
    `${countText}  ${title}  ${dimText(`${formatPercent(count / failedRunIds)} of failures`)}`,
    ...lines,
  ].join('\n');
}
