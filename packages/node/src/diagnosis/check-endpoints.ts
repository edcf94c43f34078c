// Sends an empty OTLP request for each signal, which a Collector accepts without storing anything.
import type { EndpointFinding } from '@spanglass/core';
import { resolveExportConfig } from '../export/export-config.ts';
import { startExportThread } from '../export/export-thread.ts';
import { describeDestination } from '../export/drop-warnings.ts';
import { type Destination, SIGNALS } from '../export/thread-messages.ts';

// The HTTP exporter retries until its timeout, and only then reports the cause.
const REQUEST_TIMEOUT_MS = 3000;

/** Resolves to the cause of the failure, or to undefined on success. */
function sendEmptyRequest(destination: Destination): Promise<string | undefined> {
  const { signal, protocol } = destination;
  const { promise, resolve } = Promise.withResolvers<string | undefined>();
  const thread = startExportThread(
    (report) => {
      if (report.kind === 'warning') console.warn(`[spanglass] OTLP: ${report.message}`);
      else resolve(report.kind === 'failed' ? report.cause : undefined);
    },
    (error) => resolve(error.message),
  );
  const timeoutVariable = {
    [`OTEL_EXPORTER_OTLP_${signal.toUpperCase()}_TIMEOUT`]: `${REQUEST_TIMEOUT_MS}`,
  };
  const variables = { ...destination.variables, ...timeoutVariable };
  thread.post({ kind: 'route', destination: { ...destination, variables }, maxBatchSize: 1 });
  const body = Buffer.from(protocol === 'http/json' ? '{}' : '');
  thread.post({ kind: 'send', signal, request: { id: 0, body, itemCount: 0, isEssential: false } });
  const timer = setTimeout(resolve, 5 * REQUEST_TIMEOUT_MS, 'the request timed out');
  return promise.finally(() => {
    clearTimeout(timer);
    thread.stop();
  });
}

export function checkEndpoints(isDisabled: boolean): Promise<EndpointFinding[]> {
  const config = isDisabled ? undefined : resolveExportConfig({});
  return Promise.all(
    SIGNALS.map(async (signal): Promise<EndpointFinding> => {
      const destination = config?.[signal].destination;
      if (!destination)
        return { signal, status: config?.[signal].console ? 'console only' : 'off' };
      const endpoint = describeDestination(destination);
      const cause = await sendEmptyRequest(destination);
      return {
        signal,
        endpoint,
        ...(cause === undefined ? { status: 'answers' } : { status: 'fails', cause }),
      };
    }),
  );
}
