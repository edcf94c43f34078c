import type { RunPage, RunRow } from '@spanglass/server/api-types';
import { RUNS_PER_PAGE } from '@spanglass/server/routes';
import { formatCount, formatDuration, formatTime } from '@spanglass/views/format-values';
import {
  describeOmissions,
  formatCallTotal,
  formatCostTotal,
  formatTokenTotal,
} from '@spanglass/views/partial-totals';
import type { ReactNode } from 'react';
import { Link } from 'wouter';
import { useApiQuery } from '../api.ts';
import { buildUrl, getRunPath, setParameters, useParameters, useScope } from '../location.ts';
import { FilterBar } from '../components/filter-bar.tsx';
import { useListHotkeys } from '../components/use-list-hotkeys.ts';
import { OutcomeBadge, getRunName, formatShortId } from '../components/run-labels.tsx';
import { EmptyState, QueryBoundary, NoRunsState } from '../components/states.tsx';

const ANY_FAILURE = 'any-failure';
const OUTCOMES: RunRow['outcome'][] = [
  'ok',
  'failed',
  'limited',
  'unfinished',
  'cancelled',
  'paused',
  'running',
];

function OutcomeFilter(): ReactNode {
  const { failed, outcome } = useParameters();
  return (
    <select
      aria-label="Outcome"
      value={failed ? ANY_FAILURE : (outcome ?? '')}
      onChange={({ target: { value } }) =>
        setParameters(
          value === ANY_FAILURE ? { failed: '1', outcome: null } : { failed: null, outcome: value },
        )
      }
    >
      <option value="">Any outcome</option>
      <option value={ANY_FAILURE}>Any failure</option>
      {OUTCOMES.map((name) => (
        <option key={name}>{name}</option>
      ))}
    </select>
  );
}

export function RunTable({ runs }: { runs: RunRow[] }): ReactNode {
  const scope = useScope();
  return (
    <div className="card scrollable">
      <table className="runs">
        <thead>
          <tr>
            <th>Run</th>
            <th>Outcome</th>
            <th>Agent</th>
            <th>Started</th>
            <th className="numeric">Time</th>
            <th className="numeric">Calls</th>
            <th className="numeric">Tools</th>
            <th className="numeric">Tokens in</th>
            <th className="numeric">Out</th>
            <th className="numeric">Cost</th>
            <th>Error</th>
          </tr>
        </thead>
        <tbody>
          {runs.map((run) => (
            <tr key={run.runId}>
              <td>
                <Link
                  data-list-item
                  className="id stretched-link"
                  href={buildUrl(getRunPath(run.runId), scope)}
                >
                  {formatShortId(run.runId)}
                </Link>
              </td>
              <td>
                <OutcomeBadge run={run} />
              </td>
              <td className="truncate">
                {getRunName(run)} <span className="muted">{run.feature}</span>
              </td>
              <td className="muted">{formatTime(run.startedAt)}</td>
              <td className="numeric">{formatDuration(run.durationMs)}</td>
              <td className="numeric">{formatCallTotal(run.modelCalls, run)}</td>
              <td className="numeric">{formatCallTotal(run.toolCalls, run)}</td>
              <td className="numeric">{formatTokenTotal(run.inputTokens, run)}</td>
              <td className="numeric">{formatTokenTotal(run.outputTokens, run)}</td>
              <td className="numeric">{formatCostTotal(run)}</td>
              <td className="truncate bad-text">
                {run.errorSummary} <span className="muted">{describeOmissions(run)}</span>
              </td>
            </tr>
          ))}
        </tbody>
      </table>
    </div>
  );
}

function Pager({ page: { runs, hasMore } }: { page: RunPage }): ReactNode {
  const pageNumber = Number(useParameters().page ?? 1);
  const offset = (pageNumber - 1) * RUNS_PER_PAGE;
  const changePage = (step: number): void => {
    setParameters({ page: String(pageNumber + step) });
    scrollTo(0, 0);
  };
  return (
    <nav className="space-between" aria-label="Pages">
      <span className="muted">
        Runs {formatCount(offset + 1)} to {formatCount(offset + runs.length)}, newest first
      </span>
      <span className="row" hidden={pageNumber === 1 && !hasMore}>
        <button disabled={pageNumber === 1} onClick={() => changePage(-1)}>
          Newer
        </button>
        <button disabled={!hasMore} onClick={() => changePage(1)}>
          Older
        </button>
      </span>
    </nav>
  );
}

function RunListContent({ page }: { page: RunPage }): ReactNode {
  const scope = useScope();
  if (useParameters().finding && page.finding === null) {
    return (
      <EmptyState title="Triage no longer finds this">
        <p>
          Its runs are outside these filters, or have expired.{' '}
          <Link href={buildUrl('/', scope)}>See the causes</Link>.
        </p>
      </EmptyState>
    );
  }
  if (page.runs.length === 0) return <NoRunsState />;
  return (
    <>
      {page.finding && (
        <header className="space-between">
          <h1>{page.finding}</h1>
          <Link className="nowrap" href={buildUrl('/runs', scope)}>
            Show all runs
          </Link>
        </header>
      )}
      <RunTable runs={page.runs} />
      <Pager page={page} />
    </>
  );
}

export function RunList(): ReactNode {
  const parameters = useParameters();
  const query = useApiQuery('runs', parameters);
  useListHotkeys();
  return (
    <>
      <title>Runs · Spanglass</title>
      <FilterBar>{!parameters.finding && <OutcomeFilter />}</FilterBar>
      <QueryBoundary query={query}>{(page) => <RunListContent page={page} />}</QueryBoundary>
    </>
  );
}
