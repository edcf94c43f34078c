import { Attr } from '@spanglass/semconv';
import {
  type Connection,
  type ContentItem,
  findRuns,
  type Mark,
  markReview,
  readEvaluations,
  readSpanDetail,
  readSpans,
  type ReviewTarget,
  type Statements,
  type StoredSpan,
} from '@spanglass/store';
import { formatLabel } from '@spanglass/views';
import { UserError } from '../user-error.ts';
import { toContentSections } from './content-sections.ts';
import type { ContentSection, ApiResponses } from './api-types.ts';
import { getRequiredParameter } from './query-parameters.ts';

const SOURCE_ATTRIBUTES = new Set<string>([
  Attr.toolResult,
  Attr.retrievalDocuments,
  Attr.exceptionMessage,
]);

export function parseMark(text: string): Mark {
  if (text === 'good' || text === 'bad') return text;
  throw new UserError('The "mark" parameter must be "good" or "bad".');
}

function parseReviewTarget(query: URLSearchParams): ReviewTarget {
  const kind = getRequiredParameter(query, 'kind');
  if (kind !== 'tool_result' && kind !== 'answer')
    throw new UserError('The "kind" parameter must be "tool_result" or "answer".');
  return { kind, runId: query.get('run'), traceId: query.get('trace'), spanId: query.get('span') };
}

/** Collects the tool results and retrieved documents that a reviewer checks an answer against. */
function collectSourceSections(spans: StoredSpan[]): ContentSection[] {
  const blocks = spans.flatMap(({ tool, name, failed, content = [] }) => {
    const sections = toContentSections(content.filter((item) => SOURCE_ATTRIBUTES.has(item.name)));
    const kind = `${formatLabel(tool ?? name)}${failed ? ' failed' : ''}`;
    const parts = sections.flatMap((section) => section.blocks.flatMap((block) => block.parts));
    return parts.length > 0 ? { role: null, parts: parts.map((part) => ({ ...part, kind })) } : [];
  });
  return blocks.length > 0 ? [{ title: 'sources', blocks }] : [];
}

async function readAnswerContent(
  store: Statements,
  { runId, traceId, spanId }: ReviewTarget,
): Promise<Omit<ApiResponses['review-item'], 'evaluations'>> {
  // The run can be absent: a score can be stored before its run, or expire after it.
  const runLookup = traceId ? undefined : await findRuns(store, runId ?? '').catch(() => undefined);
  const traceIds = traceId ? [traceId] : (runLookup?.runs[0]?.traceIds ?? []);
  const traceSpans = await readSpans(store, traceIds, { content: true });
  const scoredSpan = traceSpans.find((span) =>
    spanId ? span.spanId === spanId : span.runRoot && span.runId === runId,
  );
  const spans = traceSpans.filter((span) => span.runId === (scoredSpan?.runId ?? runId));
  const getOutputMessages = (span?: StoredSpan): ContentItem[] =>
    span?.content?.filter(({ name }) => name === Attr.outputMessages) ?? [];
  const lastModelOutput = getOutputMessages(spans.findLast((span) => span.kind === 'model'));
  const sections = [
    ...toContentSections([
      ...(scoredSpan?.content ?? []),
      ...(getOutputMessages(scoredSpan)[0] ? [] : lastModelOutput),
    ]),
    ...collectSourceSections(spans.filter(({ kind }) => kind === 'tool' || kind === 'retrieval')),
  ];
  return { sections, contentExpired: spans.some((span) => span.contentExpired) };
}

/** Reads a tool call's arguments and result, or a run's answer, sources and scores. */
export async function readReviewItem(
  store: Statements,
  query: URLSearchParams,
): Promise<ApiResponses['review-item']> {
  const target = parseReviewTarget(query);
  const { runId, traceId, spanId } = target;
  if (target.kind === 'tool_result') {
    const { content, contentExpired } = await readSpanDetail(store, traceId ?? '', spanId ?? '');
    return { sections: toContentSections(content), contentExpired, evaluations: [] };
  }
  const [content, evaluations] = await Promise.all([
    readAnswerContent(store, target),
    readEvaluations(store, [{ runId: runId ?? `${traceId}`, traceIds: traceId ? [traceId] : [] }]),
  ]);
  return { ...content, evaluations };
}

export function storeMark(store: Connection, query: URLSearchParams): Promise<void> {
  return markReview(
    store,
    parseReviewTarget(query),
    parseMark(getRequiredParameter(query, 'mark')),
  );
}
