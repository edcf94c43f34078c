import type { SpanRow } from '@spanglass/server/api-types';
import { formatQuantity, formatDuration } from '@spanglass/views/format-values';
import { useVirtualizer } from '@tanstack/react-virtual';
import { type KeyboardEvent, memo, type ReactNode, useEffect, useId, useMemo, useRef } from 'react';

const ROW_HEIGHT_PX = 32;
const SPAN_COUNT_LABEL_THRESHOLD = 20;
const INDENT_PX = 14;
/** Spans that are nested deeper are indented to this depth. */
const MAX_INDENT_DEPTH = 10;

const toCssPercent = (ratio: number): string => `${100 * (ratio || 0)}%`;

interface RowProps {
  id: string;
  span: SpanRow;
  index: number;
  totalMs: number;
  isSelected: boolean;
  isFirstBad: boolean;
  onSelect: (spanId: string) => void;
}

const Row = memo(function Row({
  id,
  span,
  index,
  totalMs,
  isSelected,
  isFirstBad,
  onSelect,
}: RowProps): ReactNode {
  const { name, kind, depth, offsetMs, durationMs, firstChunkMs, error, retries } = span;
  const warnings = [
    ...(retries.length > 0 ? [`${retries.length + 1} attempts`] : []),
    ...span.warnings,
  ];
  return (
    <div
      id={id}
      role="treeitem"
      aria-level={depth + 1}
      aria-selected={isSelected}
      className={`span-row ${kind}${error ? ' failed' : ''}${isFirstBad ? ' first-bad' : ''}`}
      style={{ height: ROW_HEIGHT_PX, top: index * ROW_HEIGHT_PX }}
      onClick={() => onSelect(span.spanId)}
    >
      <span
        className="span-name"
        style={{ paddingLeft: Math.min(depth, MAX_INDENT_DEPTH) * INDENT_PX }}
        title={[name, error, ...warnings].filter(Boolean).join('\n')}
      >
        <span
          className="kind-icon"
          role={error ? 'img' : undefined}
          aria-label={error ? 'failed' : undefined}
        />
        <span className="truncate">{span.subject}</span>
        {isFirstBad && <span className="badge solid">first bad step</span>}
        {warnings.length > 0 && (
          <span className="span-warnings truncate">{warnings.join(' · ')}</span>
        )}
      </span>
      <span className="track">
        <span
          className="bar"
          style={{
            left: toCssPercent(offsetMs / totalMs),
            width: toCssPercent(durationMs / totalMs),
          }}
        >
          {firstChunkMs !== null && (
            <span style={{ width: toCssPercent(Math.min(firstChunkMs / durationMs, 1)) }} />
          )}
        </span>
      </span>
      <span className="numeric">{formatDuration(durationMs)}</span>
      <span className="numeric muted span-cost">{span.cost}</span>
    </div>
  );
});

interface Props {
  name: string;
  title: ReactNode;
  spans: SpanRow[];
  /** The length of the time axis. Compared waterfalls use the same value. */
  totalMs: number;
  selectedSpan: SpanRow | undefined;
  firstBadSpan?: SpanRow | undefined;
  onSelect: (spanId: string) => void;
}

export function Waterfall({
  name,
  title,
  spans,
  totalMs,
  selectedSpan,
  firstBadSpan,
  onSelect,
}: Props): ReactNode {
  const id = useId();
  const scrollContainer = useRef<HTMLDivElement>(null);
  const virtualizer = useVirtualizer({
    count: spans.length,
    getScrollElement: () => scrollContainer.current,
    estimateSize: () => ROW_HEIGHT_PX,
    overscan: 12,
  });
  const selectedIndex = useMemo(
    () => (selectedSpan ? spans.indexOf(selectedSpan) : -1),
    [spans, selectedSpan],
  );
  useEffect(() => {
    if (selectedIndex >= 0) virtualizer.scrollToIndex(selectedIndex);
  }, [virtualizer, selectedIndex]);

  function onKeyDown(event: KeyboardEvent): void {
    const indexByKey: Record<string, number> = {
      ArrowDown: selectedIndex + 1,
      ArrowUp: selectedIndex - 1,
      Home: 0,
      End: spans.length - 1,
    };
    const target = spans[indexByKey[event.key] ?? -1];
    if (!target) return;
    event.preventDefault();
    onSelect(target.spanId);
  }

  return (
    <section className="card waterfall">
      <header className="span-row">
        <h2 className="truncate">
          {title}{' '}
          <span className="muted">
            {spans.length > SPAN_COUNT_LABEL_THRESHOLD && formatQuantity(spans.length, 'span')}
          </span>
        </h2>
        <span className="space-between">
          <span>0</span>
          <span>{formatDuration(totalMs)}</span>
        </span>
        <span className="numeric">Time</span>
        <span className="numeric span-cost">Cost</span>
      </header>
      <div
        ref={scrollContainer}
        role="tree"
        aria-label={name}
        aria-activedescendant={selectedIndex >= 0 ? id + selectedIndex : undefined}
        tabIndex={0}
        onKeyDown={onKeyDown}
      >
        <div style={{ height: virtualizer.getTotalSize() }}>
          {virtualizer.getVirtualItems().map(({ index }) => (
            <Row
              key={index}
              id={id + index}
              index={index}
              span={spans[index] as SpanRow}
              totalMs={totalMs}
              isSelected={index === selectedIndex}
              isFirstBad={spans[index] === firstBadSpan}
              onSelect={onSelect}
            />
          ))}
        </div>
      </div>
    </section>
  );
}
