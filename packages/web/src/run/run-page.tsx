import type { RunView, SpanRow } from '@spanglass/server/api-types';
import { type ReactNode, useDeferredValue, useEffect, useState } from 'react';
import { useHotkeys } from 'react-hotkeys-hook';
import { Link } from 'wouter';
import { useApiQuery } from '../api.ts';
import { buildUrl, getRunPath, setParameters, useParameters, useScope } from '../location.ts';
import { getRunName, formatShortId } from '../components/run-labels.tsx';
import { Scores } from '../components/scores.tsx';
import { EmptyState, QueryBoundary } from '../components/states.tsx';
import { RunTable } from '../runs/run-list.tsx';
import { RunHeader } from './run-header.tsx';
import { SpanPanel } from './span-panel.tsx';
import { Waterfall } from './waterfall.tsx';

const NO_BASELINE = 'none';
const AUTO_BASELINE = 'good';
// Browsers rate-limit history updates, and key repeat exceeds that limit.
const DEBOUNCE_MS = 150;

/** Returns the selected span id and its setter, which updates the URL after `DEBOUNCE_MS`. */
function useSelection(): [string | undefined, (id: string) => void] {
  const urlSpanId = useParameters().span ?? undefined;
  const [pendingSpanId, setPendingSpanId] = useState<string>();
  useEffect(() => {
    if (pendingSpanId === undefined) return undefined;
    const timer = setTimeout(() => {
      setParameters({ span: pendingSpanId }, { replace: true });
      setPendingSpanId(undefined);
    }, DEBOUNCE_MS);
    return () => clearTimeout(timer);
  }, [pendingSpanId]);
  return [pendingSpanId ?? urlSpanId, setPendingSpanId];
}

function RunContent({ view }: { view: RunView }): ReactNode {
  const scope = useScope();
  const { beside: baselineParameter } = useParameters();
  const run = view.runs.length === 1 ? view.runs[0] : undefined;
  const runParameters = {
    id: run?.runId,
    startedAt: run?.startedAt,
    runAgent: run?.agent,
    runFeature: run?.feature,
    inputHash: run?.inputHash,
  };
  const hasEnded = run !== undefined && run.outcome !== 'running';
  const diagnosis = useApiQuery(
    'verdict',
    { ...scope, ...runParameters, failed: run?.failed ? '1' : null },
    { enabled: hasEnded, live: false },
  ).data;

  const isComparing =
    Boolean(run) && (baselineParameter ? baselineParameter !== NO_BASELINE : Boolean(run?.failed));
  const explicitBaselineId = baselineParameter === AUTO_BASELINE ? undefined : baselineParameter;
  const baselineSearch = useApiQuery('good-run', runParameters, {
    enabled: isComparing && !explicitBaselineId,
    live: false,
  });
  const baselineId = isComparing ? (explicitBaselineId ?? baselineSearch.data?.runId) : undefined;
  const baselineQuery = useApiQuery(
    'run',
    { id: baselineId },
    { enabled: Boolean(baselineId), live: false },
  );
  const baselineView = baselineId ? baselineQuery.data : undefined;
  const baselineRun = baselineView?.runs[0];
  const baselineError =
    isComparing &&
    (baselineId === null
      ? 'This agent has no good run to set beside this one.'
      : (baselineQuery.error ?? baselineSearch.error)?.message);
  const toggleComparison = (): void =>
    setParameters({ beside: isComparing ? NO_BASELINE : AUTO_BASELINE }, { replace: true });

  const [selectedId, selectSpan] = useSelection();
  const findSpan = (
    id: string | null | undefined,
    spans: SpanRow[] = view.spans,
  ): SpanRow | undefined => spans.find(({ spanId }) => spanId === id);
  const firstBadSpan = findSpan(diagnosis?.firstBadSpanId);
  const selectedSpan =
    findSpan(selectedId) ??
    findSpan(selectedId, baselineView?.spans ?? []) ??
    firstBadSpan ??
    view.spans[0];
  const displayedSpan = useDeferredValue(selectedSpan);
  const totalMs = Math.max(view.totalMs, baselineView?.totalMs ?? 0);

  function moveSelection(offset: 1 | -1): void {
    const spans =
      selectedSpan && baselineView?.spans.includes(selectedSpan) ? baselineView.spans : view.spans;
    const nextSpan = selectedSpan && spans[spans.indexOf(selectedSpan) + offset];
    if (nextSpan) selectSpan(nextSpan.spanId);
  }
  useHotkeys('j', () => moveSelection(1), { useKey: true });
  useHotkeys('k', () => moveSelection(-1), { useKey: true });
  useHotkeys('f', () => firstBadSpan && selectSpan(firstBadSpan.spanId), { useKey: true });
  useHotkeys('c', toggleComparison, { useKey: true });

  return (
    <>
      <title>{`${run ? `${getRunName(run)} ${formatShortId(run.runId)}` : 'Trace'} · Spanglass`}</title>
      {run ? (
        <RunHeader run={run} diagnosis={diagnosis} error={findSpan(run.rootSpanId)?.error}>
          <button aria-pressed={isComparing} onClick={toggleComparison}>
            Compare with a good run
          </button>
        </RunHeader>
      ) : (
        <RunTable runs={view.runs} />
      )}
      <Scores evaluations={view.evaluations} />
      {baselineError && <p className="muted">{baselineError}</p>}
      {displayedSpan ? (
        <div className={isComparing && !baselineError ? 'run-body comparing' : 'run-body'}>
          <Waterfall
            name="This run"
            title={run ? 'This run' : 'This trace'}
            spans={view.spans}
            totalMs={totalMs}
            selectedSpan={selectedSpan}
            firstBadSpan={firstBadSpan}
            onSelect={selectSpan}
          />
          {isComparing && !baselineError && !baselineView && (
            <output className="card loading">Finding a good run…</output>
          )}
          {baselineView && baselineRun && (
            <Waterfall
              name="A good run"
              title={
                <>
                  {baselineRun.outcome === 'ok' ? 'A good run' : 'Another run'}
                  {baselineRun.inputHash &&
                    baselineRun.inputHash === run?.inputHash &&
                    ', same input'}{' '}
                  <Link className="id" href={buildUrl(getRunPath(baselineRun.runId), scope)}>
                    {formatShortId(baselineRun.runId)}
                  </Link>
                </>
              }
              spans={baselineView.spans}
              totalMs={totalMs}
              selectedSpan={selectedSpan}
              onSelect={selectSpan}
            />
          )}
          <SpanPanel
            key={displayedSpan.spanId}
            span={displayedSpan}
            isFirstBad={displayedSpan === firstBadSpan}
          />
        </div>
      ) : (
        <EmptyState title="No span of this run has arrived">
          <p>A span is sent when its step ends. The run has only reported its start.</p>
        </EmptyState>
      )}
    </>
  );
}

export function RunPage({ id }: { id: string }): ReactNode {
  return (
    <QueryBoundary query={useApiQuery('run', { id })}>
      {(view) => <RunContent view={view} />}
    </QueryBoundary>
  );
}
