import { warnOnce } from '@spanglass/core';
import type { Destination, Signal } from './thread-messages.ts';

export type DropReason = 'queue_full' | 'too_large' | 'rejected' | 'export_failed';

export const ITEM_NAMES: Record<Signal, string> = {
  traces: 'spans',
  logs: 'log records',
  metrics: 'metric points',
};

// A URL's user, path and query can hold credentials.
export function describeDestination({ url, protocol }: Destination): string {
  const host = URL.parse(url.includes('://') ? url : `https://${url}`)?.host;
  return `${host || url} (${protocol})`;
}

const toSingleLine = (text: string): string => text.replaceAll(/[\p{Cc}\s]+/gu, ' ').slice(0, 200);

export function warnUnreachable(
  destination: Destination,
  cause: string,
  consequence: string,
): void {
  warnOnce(
    'export unreachable',
    `Cannot export to ${describeDestination(destination)}: ${toSingleLine(cause)}. ${consequence} ` +
      'Check OTEL_EXPORTER_OTLP_ENDPOINT and OTEL_EXPORTER_OTLP_PROTOCOL.',
  );
}

export function warnRejected(destination: Destination, cause: string): void {
  const itemName = ITEM_NAMES[destination.signal];
  warnOnce(
    'export rejected',
    `${describeDestination(destination)} rejected ${itemName}: ${toSingleLine(cause)}.`,
  );
}

export interface DropTotals {
  add(signal: Signal, reason: DropReason, itemCount: number): void;
  /** Prints the totals, unless they are zero or unchanged since the last call. */
  warn(): void;
}

export function createDropTotals(): DropTotals {
  const counts = new Map<string, number>();
  return {
    add(signal, reason, itemCount) {
      const label = `${ITEM_NAMES[signal]} (${reason})`;
      counts.set(label, (counts.get(label) ?? 0) + itemCount);
    },
    warn() {
      if (counts.size === 0) return;
      const totals = [...counts].map(([label, count]) => `${count} ${label}`).join(', ');
      warnOnce(totals, `Dropped in total: ${totals}.`);
    },
  };
}
