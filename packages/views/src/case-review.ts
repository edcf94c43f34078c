import type { BuiltCase } from '@spanglass/analysis';
import { escapeLine } from './text/escape-text.ts';
import { applyStyle } from './text/style.ts';

function formatReplacements(replaced: BuiltCase['replaced']): string {
  const counts = Object.entries(replaced).map(
    ([kind, count]) => `${count} ${kind.toLowerCase().replaceAll('_', ' ')}`,
  );
  return counts.length > 0
    ? `Replaced with pseudonyms: ${counts.join(', ')}.`
    : 'Nothing was found to replace.';
}

/** `files` maps each path to its content, which must already be escaped for a terminal. */
export function formatCaseReview(
  files: Map<string, string>,
  { replaced, unmet, notes }: BuiltCase,
): string {
  const conditionLines =
    unmet.length > 0
      ? [
          'The recorded run misses these proposed conditions:',
          ...unmet.map(({ condition, reason }) => `  ${condition}: ${reason}`),
        ]
      : [
          'The recorded run meets every proposed condition. Add one to "expect" that says what was wrong, such as "answerIncludes".',
        ];
  return [
    ...[...files].map(
      ([path, text]) => `${applyStyle('bold', `Wrote ${escapeLine(path)}`)}\n${text}`,
    ),
    ...[...conditionLines, ...notes, formatReplacements(replaced)].map(escapeLine),
    'Read it before you commit it. A name or an address in prose is found only with --replace.',
  ].join('\n');
}
