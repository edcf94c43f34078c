// The empty, loading and error states of a view.
import type { UseQueryResult } from '@tanstack/react-query';
import type { ReactNode } from 'react';
import { Link } from 'wouter';
import { useApiQuery } from '../api.ts';

export function EmptyState({
  title,
  children,
}: {
  title: string;
  children?: ReactNode;
}): ReactNode {
  return (
    <section className="empty">
      <h2>{title}</h2>
      {children}
    </section>
  );
}

export function NoRunsState(): ReactNode {
  const expiryNote = useApiQuery('status').data?.expiryNote;
  if (expiryNote && !location.search) {
    return (
      <EmptyState title="No runs are stored">
        <p>{expiryNote}</p>
      </EmptyState>
    );
  }
  return location.search ? (
    <EmptyState title="No run matches">
      <p>
        Widen the time range, or <Link href={location.pathname}>clear the filters</Link>.
      </p>
      {expiryNote && <p>{expiryNote}</p>}
    </EmptyState>
  ) : (
    <EmptyState title="No runs yet">
      <p>
        Telemetry has arrived, but it holds no agent, model or tool call. Run{' '}
        <code>spanglass doctor</code> in the application's directory.
      </p>
    </EmptyState>
  );
}

interface Props<Data> {
  query: UseQueryResult<Data>;
  children: (data: Data) => ReactNode;
}

/** After a failed refetch, renders the error above the last successful result. */
export function QueryBoundary<Data>({ query, children }: Props<Data>): ReactNode {
  const { data, error, refetch } = query;
  return (
    <>
      {error && (
        <div className="error-banner space-between" role="alert">
          <p>{error.message}</p>
          <button onClick={() => void refetch()}>Try again</button>
        </div>
      )}
      {data === undefined
        ? !error && <output className="loading">Loading…</output>
        : children(data)}
    </>
  );
}
