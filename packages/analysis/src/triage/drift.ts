import { compareText } from '../aggregation.ts';
import type { ModelPeriod } from './evidence.ts';
import type { Anomaly } from './result.ts';

/** Reports each change of the response model for the same requested model. */
export function findModelDrifts(periods: readonly ModelPeriod[]): Anomaly[] {
  const sortedPeriods = periods.toSorted(
    (a, b) =>
      compareText(a.requestedModel, b.requestedModel) ||
      compareText(a.firstAt, b.firstAt) ||
      compareText(a.answeringModel, b.answeringModel),
  );
  return sortedPeriods.flatMap((currentPeriod, index): Anomaly[] => {
    const previousPeriod = sortedPeriods[index - 1];
    if (previousPeriod?.requestedModel !== currentPeriod.requestedModel) return [];
    const { requestedModel: subject, runs: count, exampleRunId } = currentPeriod;
    return [
      {
        kind: 'drift',
        subject,
        count,
        runIds: [exampleRunId],
        before: previousPeriod,
        after: currentPeriod,
      },
    ];
  });
}
