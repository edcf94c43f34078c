import { context, ROOT_CONTEXT } from '@opentelemetry/api';
import { agent } from '../agents/agent.ts';
import type { RunReference } from '../agents/run-reference.ts';

/** The `feature` of every run that scores another run. */
export const EVALUATION_FEATURE = 'spanglass.evaluation';

/**
 * Calls `callback` in a separate run and trace, so that its model calls do not count toward the
 * totals or limits of `evaluatedRun`. The task id of the new run is `evaluatedRun.id`.
 */
export function traceEvaluator<Result>(
  name: string,
  evaluatedRun: RunReference,
  callback: () => Result,
): Result {
  const options = { workflow: true, feature: EVALUATION_FEATURE, taskId: evaluatedRun.id };
  return context.with(ROOT_CONTEXT, () => agent(`evaluate ${name}`, options, callback));
}
