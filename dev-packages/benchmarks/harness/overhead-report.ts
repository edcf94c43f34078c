import {
  formatMarkdownTable,
  computeMedian,
  computeSpread,
  formatWithSpread,
} from './statistics.ts';
import type { Subject, Suite } from './suite.ts';

/** Formats one workload's table, and Spanglass's ratios to the baseline and the best peers. */
export function formatOverheadReport({ subjects }: Suite, samples: Map<string, number[]>): string {
  const [firstSubjectName = ''] = samples.keys();
  const rows = [...samples].map(([name, total]) => {
    const subject = subjects[name] as Subject;
    const uninstrumentedSamples =
      samples.get(subject.uninstrumentedSubject ?? firstSubjectName) ?? [];
    return {
      name,
      subject,
      total,
      added: total.map((micros, round) => micros - (uninstrumentedSamples[round] ?? Number.NaN)),
    };
  });
  const findBest = (
    matches: (subject: Subject) => boolean | undefined,
  ): (typeof rows)[number] | undefined =>
    rows
      .filter(({ subject }) => matches(subject))
      .toSorted((left, right) => computeMedian(left.added) - computeMedian(right.added))[0];

  const spanglassRow = findBest(({ role }) => role === 'spanglass');
  const baselineRow = findBest(({ role }) => role === 'baseline');
  function formatRatio(
    label: string,
    otherRow: typeof spanglassRow,
    metric: 'added' | 'total' = 'added',
  ): string[] {
    if (!spanglassRow || !otherRow) return [];
    const divisor = computeMedian(otherRow[metric]);
    const isNoise = divisor <= computeSpread(otherRow[metric]);
    return [
      `${label} ${isNoise ? 'within noise' : (computeMedian(spanglassRow[metric]) / divisor).toFixed(2)}`,
    ];
  }
  const ratios = [
    formatRatio("added / the baseline's:", baselineRow),
    formatRatio("total / the baseline's:", baselineRow, 'total'),
    formatRatio(
      "added / the best peer's:",
      findBest(({ role }) => role === 'peer'),
    ),
    formatRatio(
      "added / the best peer's with metrics:",
      findBest(({ role, recordsMetrics }) => role === 'peer' && recordsMetrics),
    ),
  ].flat();
  const table = formatMarkdownTable(
    ['CPU µs per call', 'Total', 'Added', 'Metrics'],
    rows.map(({ name, subject, total, added }) =>
      subject.role === 'uninstrumented'
        ? [name, formatWithSpread(total)]
        : [
            name,
            formatWithSpread(total),
            formatWithSpread(added, 1),
            subject.recordsMetrics ? 'yes' : 'no',
          ],
    ),
  );
  return `${table}\n\nSpanglass: ${ratios.join('; ')}`;
}
