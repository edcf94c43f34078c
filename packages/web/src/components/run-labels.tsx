import type { RunRow } from '@spanglass/server/api-types';
import type { ReactNode } from 'react';

export const formatShortId = (id: string): string => id.slice(0, 8);

export const getRunName = (run: RunRow): string =>
  run.agent ?? run.models[0] ?? 'Calls outside an agent';

export function OutcomeBadge({ run: { outcome, failed, partial } }: { run: RunRow }): ReactNode {
  return (
    <>
      <span className={`badge ${failed ? 'bad' : outcome === 'ok' ? 'good' : 'warn'}`}>
        {outcome}
      </span>
      {partial && (
        <>
          {' '}
          <span className="badge warn" title="Spans of this run are missing">
            partial
          </span>
        </>
      )}
    </>
  );
}
