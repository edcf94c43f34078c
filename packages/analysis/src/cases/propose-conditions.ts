import { computeShortHash } from '@spanglass/redaction';
import type { Conditions } from './case.ts';
import { type Call, countRetries, getToolNames, type RunBehavior } from './conditions.ts';

/** The proposed token and cost limits are the recorded totals times this factor. */
const HEADROOM_FACTOR = 1.25;

/** Returns the index of the first failed call with no later success of that tool, or -1. */
function findUnrecoveredFailureIndex(calls: readonly Call[]): number {
  const lastSuccessIndexes = new Map(
    calls.flatMap(({ name, failed }, index) => (failed ? [] : [[name, index]])),
  );
  return calls.findIndex(
    ({ name, failed }, index) => failed && (lastSuccessIndexes.get(name) ?? -1) < index,
  );
}

/** A side effect that succeeded twice with the same arguments is expected only once. */
function getExpectedSideEffects(calls: readonly Call[]): string[] {
  const succeededKeys = new Set<string>();
  return calls.flatMap(({ name, arguments: callArguments, sideEffect, failed }) => {
    const key = computeShortHash([name, callArguments]);
    if (!sideEffect || succeededKeys.has(key)) return [];
    if (!failed) succeededKeys.add(key);
    return name;
  });
}

/** Derives the conditions of a correct run from the recorded calls and totals. */
export function proposeConditions({ outcome, calls, tokens, costUsd }: RunBehavior): Conditions {
  const failureIndex = findUnrecoveredFailureIndex(calls);
  const expectedCalls = calls.filter(
    ({ name }, index) =>
      failureIndex < 0 || index <= failureIndex || name === calls[failureIndex]?.name,
  );
  const toolOrder = [...new Set(getToolNames(expectedCalls))];
  const failedNames = new Set(calls.filter((call) => call.failed).map(({ name }) => name));
  const retries = [...countRetries(calls)].filter(([name]) => failedNames.has(name));
  // A run that exceeded a limit already used too much, so it gets no headroom.
  const headroomFactor = outcome === 'limited' ? 1 : HEADROOM_FACTOR;
  return {
    outcome: outcome === 'paused' ? 'paused' : 'ok',
    toolOrder: toolOrder.length > 0 ? toolOrder : undefined,
    maxRetries: retries.length > 0 ? Object.fromEntries(retries) : undefined,
    sideEffects: getExpectedSideEffects(expectedCalls),
    maxTokens: tokens ? Math.ceil(tokens * headroomFactor) : undefined,
    maxCostUsd: costUsd ? Number((costUsd * headroomFactor).toPrecision(12)) : undefined,
  };
}
