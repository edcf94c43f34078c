// `streamObject` reports no read, cancellation or read error to telemetry integrations.
import { markIdle } from '@spanglass/core';
import type { CallScope } from './generation.ts';

/** Observes `result.baseStream`, the source of all its public streams, without reading ahead. */
export function observeObjectStream(result: unknown, scope: CallScope): void {
  const streamResult = result as { baseStream?: ReadableStream };
  const reader = streamResult.baseStream?.getReader();
  if (!reader) return;
  let isCancelled = false;
  scope.readState = 'idle';
  reader.closed.catch((error: unknown) => scope.generation?.fail(error));
  streamResult.baseStream = new ReadableStream(
    {
      async pull(controller) {
        scope.readState = 'reading';
        if (scope.generation?.call) scope.generation.call.operation.idleSince = undefined;
        const { done, value } = await reader.read();
        if (isCancelled) return;
        scope.readState = 'idle';
        if (done) return controller.close();
        if (scope.generation?.call) markIdle(scope.generation.call.operation, performance.now());
        controller.enqueue(value);
      },
      cancel(reason: unknown) {
        isCancelled = true;
        scope.readState = 'idle';
        scope.generation?.finish({ kind: 'cancelled', error: reason });
        return reader.cancel(reason);
      },
    },
    { highWaterMark: 0 },
  );
}
