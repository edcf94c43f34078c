import type { Mark, ReviewItem, ReviewQueue } from '@spanglass/store';
import { formatCount, formatTime } from '@spanglass/views/format-values';
import { useMutation } from '@tanstack/react-query';
import { type ReactNode, useEffect, useRef, useState } from 'react';
import { useHotkeys } from 'react-hotkeys-hook';
import { Link } from 'wouter';
import { fetchApi, useApiQuery } from '../api.ts';
import { buildUrl, useParameters, useScope } from '../location.ts';
import { FilterBar } from '../components/filter-bar.tsx';
import { EmptyState, QueryBoundary } from '../components/states.tsx';
import { ReviewItemCard, toTargetParameters } from './item.tsx';

const TABS = [
  ['waiting', 'Waiting'],
  ['good', 'Marked good'],
  ['bad', 'Marked bad'],
] as const;

function Tabs({ counts }: Pick<ReviewQueue, 'counts'>): ReactNode {
  const scope = useScope();
  const activeTab = useParameters().mark ?? 'waiting';
  return (
    <nav className="tabs" aria-label="Marks">
      {TABS.map(([tab, title]) => (
        <Link
          key={tab}
          aria-current={tab === activeTab ? 'page' : undefined}
          href={buildUrl('/review', { ...scope, mark: tab === 'waiting' ? null : tab })}
        >
          {title} <b>{formatCount(counts[tab])}</b>
        </Link>
      ))}
    </nav>
  );
}

function Queue({
  queue: { items, counts: initialCounts },
  reload,
}: {
  queue: ReviewQueue;
  reload: () => void;
}): ReactNode {
  const [index, setIndex] = useState(0);
  const [marks, setMarks] = useState(new Map<ReviewItem, Mark>());
  const markMutation = useMutation({
    // Serializes the mutations, so that marks are stored in the order of the key presses.
    scope: { id: 'marks' },
    mutationFn: ([item, mark]: [ReviewItem, Mark]) =>
      fetchApi('mark', { ...toTargetParameters(item), mark }, 'POST'),
    onSuccess: (_response, [item, mark]) =>
      setMarks((previousMarks) => new Map(previousMarks).set(item, mark)),
    onError: (error, [item]) =>
      setFailure(`The mark on ${item.subject} was not stored. ${error.message}`),
  });
  const [failure, setFailure] = useState<string>();
  const currentItem = items[index];
  const counts = { ...initialCounts };
  for (const [item, mark] of marks) {
    counts[item.mark ?? 'waiting'] -= 1;
    counts[mark] += 1;
  }

  const moveSelection = (offset: number): void =>
    setIndex(Math.max(0, Math.min(index + offset, items.length)));
  function markCurrentItem(mark: Mark): void {
    if (!currentItem) return;
    markMutation.mutate([currentItem, mark]);
    moveSelection(1);
  }
  useHotkeys('j', () => moveSelection(1), { useKey: true });
  useHotkeys('k', () => moveSelection(-1), { useKey: true });
  // Ignores key repeat, which would mark unread items.
  useHotkeys('g', ({ repeat }) => !repeat && markCurrentItem('good'), { useKey: true });
  useHotkeys('b', ({ repeat }) => !repeat && markCurrentItem('bad'), { useKey: true });

  const listRef = useRef<HTMLUListElement>(null);
  useEffect(() => {
    listRef.current?.children[index]?.scrollIntoView({ block: 'nearest' });
  }, [index]);

  const emptyState = (
    <EmptyState title={items.length > 0 ? 'That was the last of these' : 'Nothing to review here'}>
      <p>
        The queue holds one in twenty successful tool results, and every answer that a check scored
        above 0.7. Triage takes your marks into account.
      </p>
      <button disabled={markMutation.isPending} onClick={reload}>
        Look for more
      </button>
    </EmptyState>
  );
  return (
    <>
      <Tabs counts={counts} />
      {failure && (
        <p className="error-banner" role="alert">
          {failure}
        </p>
      )}
      {items.length === 0 ? (
        emptyState
      ) : (
        <div className="review">
          <ul ref={listRef} className="card queue" aria-label="Queue">
            {items.map((item, itemIndex) => {
              const mark = marks.get(item) ?? item.mark;
              return (
                <li key={itemIndex}>
                  <button
                    tabIndex={-1}
                    aria-current={itemIndex === index}
                    onClick={() => setIndex(itemIndex)}
                  >
                    <span className="truncate">
                      <b>{item.subject}</b>
                      <br />
                      <span className="muted small">{formatTime(item.startedAt)}</span>
                    </span>
                    {item.score !== null && (
                      <span className="badge bad">{item.score.toFixed(2)}</span>
                    )}
                    {mark && <span className={`badge ${mark}`}>{mark}</span>}
                  </button>
                </li>
              );
            })}
          </ul>
          {currentItem ? (
            <ReviewItemCard
              key={index}
              item={currentItem}
              nextItem={items[index + 1]}
              onMark={markCurrentItem}
            />
          ) : (
            emptyState
          )}
        </div>
      )}
    </>
  );
}

export function ReviewPage(): ReactNode {
  // Live updates could reorder the queue, so that a key press would mark the wrong item.
  const query = useApiQuery('review', useParameters(), { live: false });
  return (
    <>
      <title>Review · Spanglass</title>
      <FilterBar fields={['agent', 'feature']} />
      <QueryBoundary query={query}>
        {(queue) => (
          <Queue key={query.dataUpdatedAt} queue={queue} reload={() => void query.refetch()} />
        )}
      </QueryBoundary>
    </>
  );
}
