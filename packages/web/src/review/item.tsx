import type { Mark, ReviewItem } from '@spanglass/store';
import type { ReactNode } from 'react';
import { Link } from 'wouter';
import { useApiQuery } from '../api.ts';
import { buildUrl, type QueryParameters, getRunPath } from '../location.ts';
import { Content } from '../components/content.tsx';
import { Scores } from '../components/scores.tsx';
import { QueryBoundary } from '../components/states.tsx';

export const toTargetParameters = (item: ReviewItem): QueryParameters => ({
  kind: item.kind,
  run: item.runId,
  trace: item.traceId,
  span: item.spanId,
});

interface Props {
  item: ReviewItem;
  nextItem: ReviewItem | undefined;
  onMark: (mark: Mark) => void;
}

export function ReviewItemCard({ item, nextItem, onMark }: Props): ReactNode {
  const { kind, subject, agent, runId, traceId, spanId } = item;
  const query = useApiQuery('review-item', toTargetParameters(item));
  // Prefetches the next item, so that it renders as soon as this one is marked.
  useApiQuery('review-item', nextItem && toTargetParameters(nextItem), {
    enabled: Boolean(nextItem),
  });
  return (
    <section className="card review-item" aria-label="Item in review">
      <header className="space-between">
        <div>
          <h2>
            {kind === 'answer'
              ? `Is this answer right? It scored high for ${subject}`
              : `Is this result of ${subject} right?`}
          </h2>
          <p className="row muted small">
            {agent && <span>agent {agent}</span>}
            <Link href={buildUrl(getRunPath(runId ?? traceId ?? ''), { span: spanId })}>
              Open the run
            </Link>
          </p>
        </div>
        <div className="row nowrap">
          <button onClick={() => onMark('good')}>
            <kbd>g</kbd> Good
          </button>
          <button onClick={() => onMark('bad')}>
            <kbd>b</kbd> Bad
          </button>
        </div>
      </header>
      <QueryBoundary query={query}>
        {({ sections, contentExpired, evaluations }) => (
          <>
            <Scores evaluations={evaluations} />
            <Content sections={sections} contentExpired={contentExpired} />
          </>
        )}
      </QueryBoundary>
    </section>
  );
}
