import type { Findings, AnomalyCard } from '@spanglass/server/api-types';
import {
  formatQuantity,
  formatCount,
  formatPeriod,
  formatPercent,
} from '@spanglass/views/format-values';
import { describeOmissions } from '@spanglass/views/partial-totals';
import type { ReactNode } from 'react';
import { Link } from 'wouter';
import { useApiQuery } from '../api.ts';
import { buildUrl, useScope } from '../location.ts';
import { renderLines } from '../components/detail-list.tsx';
import { FilterBar } from '../components/filter-bar.tsx';
import { useListHotkeys } from '../components/use-list-hotkeys.ts';
import { EmptyState, QueryBoundary, NoRunsState } from '../components/states.tsx';
import { Cause } from './cause.tsx';

function Headline({ findings }: { findings: Findings }): ReactNode {
  const { runs, failed, causes, causeCount, outcomes, firstAt, lastAt } = findings;
  const scope = useScope();
  const otherOutcomes = (['running', 'paused', 'cancelled'] as const).flatMap((outcome) =>
    outcomes[outcome] ? `${formatCount(outcomes[outcome])} ${outcome}` : [],
  );
  const failureRateTexts = failed > 0 ? [`${formatPercent(failed / runs)} failure rate`] : [];
  return (
    <header className="headline">
      <h1>
        {failed > 0 ? (
          <>
            <em>{formatCount(failed)}</em> of {formatQuantity(runs, 'run')} failed, for{' '}
            {formatQuantity(causeCount, 'reason')}
          </>
        ) : (
          `None of ${formatQuantity(runs, 'run')} failed`
        )}
      </h1>
      <p className="muted">
        {[
          ...failureRateTexts,
          ...otherOutcomes,
          describeOmissions(findings),
          formatPeriod(firstAt, lastAt),
        ]
          .filter(Boolean)
          .join(' · ')}
      </p>
      {failed > 0 && (
        <div className="cause-distribution" aria-hidden>
          {causes.map(({ id, title, count }) => (
            <Link
              key={id}
              tabIndex={-1}
              href={buildUrl('/runs', { ...scope, finding: id })}
              title={`${title}: ${formatQuantity(count, 'run')}`}
              style={{ flexGrow: count }}
            />
          ))}
          <span style={{ flexGrow: runs - causes.reduce((sum, { count }) => sum + count, 0) }} />
        </div>
      )}
    </header>
  );
}

function AnomalyItem({ anomaly }: { anomaly: AnomalyCard }): ReactNode {
  return (
    <li>
      <span className="count warn">{formatCount(anomaly.count)}</span>
      <div>
        <h3>
          <Link data-list-item href={buildUrl('/runs', { ...useScope(), finding: anomaly.id })}>
            {anomaly.title}
          </Link>
        </h3>
        <div className="muted">{renderLines(anomaly.lines)}</div>
      </div>
    </li>
  );
}

function FindingsContent({ findings }: { findings: Findings }): ReactNode {
  const { failed, causes, causeCount, suspicious, notes } = findings;
  const omittedCount = causeCount - causes.length;
  return (
    <>
      <Headline findings={findings} />
      <div className="findings">
        <section aria-label="Causes" className="causes">
          {causes.map((cause) => (
            <Cause key={cause.id} cause={cause} failed={failed} />
          ))}
          {failed === 0 && (
            <EmptyState title="No failures to explain">
              <p>
                When a run fails, its cause appears here with the first bad step and what sets it
                apart from good runs.
              </p>
            </EmptyState>
          )}
          {omittedCount > 0 && (
            <p className="muted">
              {formatQuantity(omittedCount, 'smaller cause')} left out:{' '}
              <code>spanglass triage --json</code> has all.
            </p>
          )}
        </section>
        <aside aria-label="Suspicious successes">
          <h2>Suspicious</h2>
          {suspicious.length > 0 ? (
            <ul className="card anomalies">
              {suspicious.map((anomaly) => (
                <AnomalyItem key={anomaly.id} anomaly={anomaly} />
              ))}
            </ul>
          ) : (
            <p className="muted">Nothing suspicious among the successes.</p>
          )}
          {notes.map((note) => (
            <p key={note} className="muted small">
              {note}
            </p>
          ))}
        </aside>
      </div>
    </>
  );
}

export function CausesPage(): ReactNode {
  const query = useApiQuery('findings', useScope());
  useListHotkeys();
  return (
    <>
      <title>Causes · Spanglass</title>
      <FilterBar />
      <QueryBoundary query={query}>
        {(findings) =>
          findings.runs > 0 ? <FindingsContent findings={findings} /> : <NoRunsState />
        }
      </QueryBoundary>
    </>
  );
}
