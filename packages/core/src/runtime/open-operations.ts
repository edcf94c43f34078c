import { getPolicy } from './settings.ts';
import { getSharedState } from './shared-state.ts';
import { runSafely } from './warnings.ts';

interface OpenOperation {
  idleSince: number | undefined;
  owner: { abandon(idleSince: number): void };
}

const operationRegistry = getSharedState<{ open: Set<OpenOperation>; sweeper?: NodeJS.Timeout }>(
  'operations',
  () => ({
    open: new Set(),
  }),
);

export const openOperations: Set<OpenOperation> = operationRegistry.open;

function abandonOperation(operation: OpenOperation): void {
  // The end time is the last activity, so that no duration includes the idle time.
  runSafely(() => operation.owner.abandon(operation.idleSince ?? performance.now()));
}

function abandonIdleOperations(): void {
  const cutoff = performance.now() - getPolicy().unreadTimeoutMs;
  for (const operation of openOperations) {
    if (operation.idleSince !== undefined && operation.idleSince <= cutoff)
      abandonOperation(operation);
  }
  if (openOperations.size > 0) return;
  clearInterval(operationRegistry.sweeper);
  operationRegistry.sweeper = undefined;
}

/** Marks `operation` as waiting for the application. It is abandoned after `unreadTimeoutMs`. */
export function markIdle(operation: OpenOperation, idleSince: number): void {
  operation.idleSince = idleSince;
  operationRegistry.sweeper ??= setInterval(
    abandonIdleOperations,
    Math.min(getPolicy().unreadTimeoutMs / 4, 1000),
  ).unref();
}

/** Ends all open operations at shutdown, newest first, so that agent totals include their calls. */
export function endOpenOperations(): void {
  for (const operation of [...openOperations].toReversed()) abandonOperation(operation);
}
