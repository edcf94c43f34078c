import type { Context } from '@opentelemetry/api';
import { asCount, asNumber, isObject, tryRead } from '@spanglass/protocols';
import { isJsonEqual } from '@spanglass/redaction';
import { Attr, Metric } from '@spanglass/semconv';
import type { Operation } from '../runtime/operation.ts';
import { getPolicy } from '../runtime/settings.ts';
import { asLabel } from '../runtime/attribute-values.ts';
import { traceCalls } from './observe-result.ts';
import { startStep, type Step } from './step.ts';

/** Options of `retrieval()`. */
export interface RetrievalOptions {
  /** The number of documents requested, recorded on the span. None by default. */
  topK?: number;
}

const MAX_CAPTURED_RECORDS = 200;
const LIST_FIELDS = ['documents', 'results', 'matches', 'hits', 'records'];

/** Returns `parameter` if it is a string, else its `query` property. */
export function getQueryText(parameter: unknown): string | undefined {
  const query = isObject(parameter) ? parameter.query : parameter;
  return typeof query === 'string' ? query : undefined;
}

/** Returns `result` if it is an array, else the first array among its `LIST_FIELDS`. */
export function findResultList(result: unknown): unknown[] | undefined {
  const candidates = isObject(result) ? [result, ...LIST_FIELDS.map((field) => result[field])] : [];
  return candidates.find((candidate) => Array.isArray(candidate));
}

/** Converts documents or memory records to the schema of the semantic conventions. */
export function toRecords(items: unknown[]): object[] {
  return items.slice(0, MAX_CAPTURED_RECORDS).map((item) => {
    if (!isObject(item)) return { content: item };
    const { id, score, metadata } = item;
    return {
      id: typeof id === 'string' || typeof id === 'number' ? String(id) : undefined,
      score: asNumber(score),
      content: item.content ?? item.pageContent ?? item.text ?? item,
      metadata: isObject(metadata) ? metadata : undefined,
    };
  });
}

function recordDocuments(operation: Operation, result: unknown): void {
  const documents = findResultList(result);
  operation.attributes[Attr.retrievalCount] = documents?.length;
  if (result == null || !operation.capturesContent) return;
  const { privacy } = getPolicy();
  const records = toRecords(documents ?? [result]);
  operation.captureContent(Attr.retrievalDocuments, privacy.captureList(records));
  // That schema drops fields that a replay must return.
  if (!isJsonEqual(records, result))
    operation.captureContent(Attr.retrievalResult, privacy.captureJson(result));
}

export function startRetrieval(
  source: string,
  request: unknown,
  options: RetrievalOptions = {},
  parent?: Context,
): Step | undefined {
  return startStep(() => {
    const name = asLabel(source);
    const query = tryRead(() => getQueryText(request));
    return {
      name: name ? `retrieval ${name}` : 'retrieval',
      attributes: {
        [Attr.operationName]: 'retrieval',
        [Attr.dataSourceId]: name,
        [Attr.retrievalTopK]: asCount(options.topK),
      },
      parent,
      duration: { metric: Metric.retrievalDuration, keys: [Attr.dataSourceId] },
      isToolTime: true,
      query,
      recordInput(operation) {
        if (query && operation.capturesContent)
          operation.captureContent(Attr.retrievalQuery, getPolicy().privacy.captureText(query));
      },
      recordResult: recordDocuments,
    };
  });
}

/**
 * Wraps `fn` so that each call is traced as a search of the data source `source`. The wrapper has
 * the type of `fn`.
 */
export function retrieval<Fn extends (...parameters: never[]) => unknown>(
  source: string,
  fn: Fn,
  options: RetrievalOptions = {},
): Fn {
  return traceCalls(fn, ([request]) => startRetrieval(source, request, options));
}
