import { tryRead } from '@spanglass/protocols';
import { getCauseChain } from '../runtime/failure.ts';
import type { LimitName } from '../settings-types.ts';

const BRAND = Symbol.for('spanglass.v1.limit-error');

export interface ReachedLimit {
  /** The name of the limit. */
  limit: LimitName;
  /** The configured value of the limit. */
  value: number;
  /** The agent's usage when it reached the limit. */
  used: number;
  /** The name of the agent that reached the limit. */
  agent: string;
  /** The name of the tool, for `repeatedToolCalls`. */
  tool?: string;
  /** The id of the run. */
  runId: string;
  /** The id of the run's trace. */
  traceId: string;
}

/** Thrown by a call that a limit rejects, and by the `agent()` that reached the limit. */
export class LimitExceededError extends Error implements ReachedLimit {
  override readonly name = 'LimitExceededError';
  declare readonly limit: LimitName;
  declare readonly value: number;
  declare readonly used: number;
  declare readonly agent: string;
  declare readonly tool?: string;
  declare readonly runId: string;
  declare readonly traceId: string;

  constructor(reachedLimit: ReachedLimit) {
    const { agent, limit, value, used, tool, traceId } = reachedLimit;
    super(
      `Agent "${agent}" reached its ${limit} limit of ${value} (used ${used}${tool ? ` on tool "${tool}"` : ''}) in trace ${traceId}`,
    );
    Object.assign(this, reachedLimit, { [BRAND]: true });
  }

  // Makes `instanceof` work across copies of this package.
  static override [Symbol.hasInstance](value: unknown): boolean {
    return tryRead(() => BRAND in (value as object)) === true;
  }
}

/**
 * Returns the `LimitExceededError` in the cause chain of `error`, which an SDK may have wrapped.
 */
export const findLimitErrorInCauses = (error: unknown): LimitExceededError | undefined =>
  tryRead(
    () =>
      getCauseChain(error).find((cause) => cause instanceof LimitExceededError) as
        | LimitExceededError
        | undefined,
  );
