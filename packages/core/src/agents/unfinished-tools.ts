import { Attr } from '@spanglass/semconv';
import { type Failure, getErrorMessage } from '../runtime/failure.ts';
import { markIdle } from '../runtime/open-operations.ts';
import type { Operation } from '../runtime/operation.ts';
import type { ResultListener } from './observe-result.ts';

const TIMEOUT_MESSAGE = /\btime(d[ -]| |-)?out\b/i;

const isTimeout = ({ kind, error }: Failure): boolean =>
  kind === 'timeout' || TIMEOUT_MESSAGE.test(getErrorMessage(error)?.slice(0, 1000) ?? '');

/**
 * Tracks an agent's tool calls that have no result yet. An application timeout that uses
 * `Promise.race()` or `abort()` is not visible in the tool call, so it is inferred from the agent's
 * error.
 */
export class UnfinishedTools {
  readonly openCalls: Set<ResultListener> = new Set();
  /** The span id of a tool call that was aborted after the last model response. */
  abortedSpanId: string | undefined;

  /** Called when the agent's callback throws while `openOperationCount` operations are open. */
  onAgentError(agent: Operation, failure: Failure, openOperationCount: number): void {
    const areOnlyCandidates = !agent.hasFailedSteps && openOperationCount === this.openCalls.size;
    if (areOnlyCandidates && isTimeout(failure)) {
      if (this.abortedSpanId) agent.attributes[Attr.errorOrigin] = this.abortedSpanId;
      for (const call of this.openCalls) call.onFailure({ kind: 'timeout', error: failure.error });
    }
    // A call that never settles would otherwise prevent the export of its failed run.
    for (const { operation } of this.openCalls) markIdle(operation, performance.now());
  }
}
