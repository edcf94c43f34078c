import type { Signal } from './decode.ts';
import { BINARY_MESSAGES } from './messages.ts';
import type { ItemRejection } from './to-batch.ts';

/** Encodes the `Status` message that OTLP requires in the response to a rejected request. */
export function encodeStatus(message: string): Uint8Array {
  return BINARY_MESSAGES.lookupType('Status').encode({ message }).finish();
}

/** Encodes an empty response, or a partial success if `rejection` is defined. */
export function encodeProtobufResponse(rejection: ItemRejection | undefined): Buffer {
  const partialSuccess = rejection && {
    rejectedCount: rejection.itemCount,
    errorMessage: rejection.message,
  };
  return Buffer.from(
    BINARY_MESSAGES.lookupType('ExportResponse').encode({ partialSuccess }).finish(),
  );
}

export function encodeJsonResponse(rejection: ItemRejection | undefined, signal: Signal): string {
  const partialSuccess = rejection && {
    [signal === 'logs' ? 'rejectedLogRecords' : 'rejectedSpans']: String(rejection.itemCount),
    errorMessage: rejection.message,
  };
  return JSON.stringify({ partialSuccess });
}
