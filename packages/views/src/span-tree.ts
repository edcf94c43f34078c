import type { StoredSpan } from '@spanglass/store';

export interface TreeRow {
  span: StoredSpan;
  depth: number;
  /** The tree-drawing prefix of the span's row. */
  rowPrefix: string;
  /** The tree-drawing prefix of the detail lines below the span's row. */
  detailPrefix: string;
}

/** Spans that are nested deeper are indented to this depth. */
const MAX_INDENT_DEPTH = 24;

/** Lists each span once, in preorder. A span with a missing parent or in a cycle becomes a root. */
export function flattenSpanTree(spans: readonly StoredSpan[]): TreeRow[] {
  const spanKeys = new Set(spans.map((span) => span.traceId + span.spanId));
  const getParentKey = (span: StoredSpan): string => span.traceId + span.parentSpanId;
  const childrenByParent = Map.groupBy(spans, getParentKey);
  const visitedSpans = new Set<StoredSpan>();
  const rows: TreeRow[] = [];

  for (const root of [...spans.filter((span) => !spanKeys.has(getParentKey(span))), ...spans]) {
    if (visitedSpans.has(root)) continue;
    visitedSpans.add(root);
    const stack: TreeRow[] = [{ span: root, depth: 0, rowPrefix: '', detailPrefix: '' }];
    for (let row = stack.pop(); row; row = stack.pop()) {
      const childSpans = (childrenByParent.get(row.span.traceId + row.span.spanId) ?? []).filter(
        (span) => !visitedSpans.has(span),
      );
      rows.push({
        ...row,
        detailPrefix: row.detailPrefix + (childSpans.length > 0 ? '│  ' : '   '),
      });
      const indent = row.detailPrefix.slice(0, MAX_INDENT_DEPTH * 3);
      for (const [index, span] of childSpans.toReversed().entries()) {
        visitedSpans.add(span);
        const isLast = index === 0;
        stack.push({
          span,
          depth: row.depth + 1,
          rowPrefix: indent + (isLast ? '└─ ' : '├─ '),
          detailPrefix: indent + (isLast ? '   ' : '│  '),
        });
      }
    }
  }
  return rows;
}
