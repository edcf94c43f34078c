import { type ModelPeriod, type Anomaly, ANOMALY_TITLES } from '@spanglass/analysis';
import { formatShortId } from './run-table.ts';
import { alignColumns } from './text/columns.ts';
import {
  formatQuantity,
  formatCount,
  formatDuration,
  formatPercent,
  formatTime,
} from './text/format-values.ts';
import { markLowerBound } from './text/partial-totals.ts';
import { formatLabel } from './text/escape-text.ts';
import { dimText, applyStyle } from './text/style.ts';

const INDENT = '      ';
const MAX_EXAMPLES = 3;

const formatPeriodRow = (periodName: string, period: ModelPeriod): string[] => [
  dimText(periodName),
  formatLabel(period.answeringModel),
  `${formatCount(period.runs)} runs`,
  `${formatPercent(period.failed / period.runs)} failed`,
  `${formatCount(period.medianTokens)} tokens`,
  formatDuration(period.medianDurationMs),
  period.runsWithPartialTokens > 0
    ? `tokens exclude ${formatQuantity(period.runsWithPartialTokens, 'run')} with a partial total`
    : '',
];

export function explainAnomaly(anomaly: Anomaly): string[] {
  const subject = formatLabel(anomaly.subject);
  switch (anomaly.kind) {
    case 'marked_bad':
      return [
        `${formatCount(anomaly.bad.count)} of ${formatCount(anomaly.bad.of)} reviewed ${anomaly.target === 'answer' ? 'answers' : 'results'} of ${subject || 'the application'}`,
      ];
    case 'silent_failure':
      return [`${subject} returned nothing, and then the answer was empty`];
    case 'side_effect_after_failure':
      return [`${subject} went ahead after ${formatLabel(anomaly.failedTool)} had failed for good`];
    case 'detour':
      return [
        `${subject} took ${anomaly.steps} steps and ${markLowerBound(formatCount(anomaly.tokens), anomaly.runsWithPartialTokens > 0)} tokens, where ${anomaly.usualSteps} and ${formatCount(anomaly.usualTokens)} are usual`,
      ];
    case 'polluted_context': {
      const result =
        anomaly.unusual === 'size'
          ? `${formatCount(anomaly.size)} characters, where ${formatCount(anomaly.usualSize)} are usual`
          : 'a result of unusual shape';
      const after =
        anomaly.failed > 0
          ? `${formatCount(anomaly.failed)} then failed`
          : 'things then went wrong';
      return [`${subject} returned ${result}; ${after}`];
    }
    case 'wrong_tool_choice': {
      const [worseToolText, betterToolText] = [anomaly.worse, anomaly.better].map(
        ({ tool, bad }) =>
          `${formatCount(bad.count)} of ${formatCount(bad.of)} with ${formatLabel(tool)}`,
      );
      return [
        `Requests with the same ${anomaly.alike} went badly in ${worseToolText}, but ${betterToolText}`,
      ];
    }
    case 'drift': {
      const { before, after } = anomaly;
      return [
        `Another model began to answer as ${subject} at ${formatTime(after.firstAt)}`,
        ...alignColumns(
          [formatPeriodRow('before', before), formatPeriodRow('after', after)],
          [2, 3, 4, 5],
        ),
      ];
    }
  }
}

export function formatAnomaly(anomaly: Anomaly): string {
  const countText = applyStyle(
    ['bold', 'yellow'],
    formatCount(anomaly.count).padStart(INDENT.length - 2),
  );
  const examples = anomaly.runIds.slice(0, MAX_EXAMPLES).map(formatShortId).join('  ');
  const heading = `${countText}  ${applyStyle('bold', ANOMALY_TITLES[anomaly.kind])}  ${examples}`;
  return [heading, ...explainAnomaly(anomaly).map((line) => INDENT + line)].join('\n');
}
