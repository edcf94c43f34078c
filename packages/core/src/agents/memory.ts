import { tryRead } from '@spanglass/protocols';
import { Attr, Metric } from '@spanglass/semconv';
import type { Operation } from '../runtime/operation.ts';
import { getPolicy } from '../runtime/settings.ts';
import { asLabel } from '../runtime/attribute-values.ts';
import { traceCalls } from './observe-result.ts';
import { findResultList, getQueryText, toRecords } from './retrieval.ts';
import { startStep } from './step.ts';

/** Options of `memory()`. */
export interface MemoryOptions {
  /**
   * The operation that the function performs on the store.
   * @default 'search'
   */
  operation?: 'search' | 'create' | 'update' | 'upsert' | 'delete';
}

const OPERATIONS = ['search', 'create', 'update', 'upsert', 'delete'];

const capturesRawContent = (operation: Operation): boolean =>
  getPolicy().isRawEnabled && operation.capturesContent;

function captureRecords(operation: Operation, value: unknown): void {
  const records = findResultList(value) ?? (value == null ? [] : [value]);
  operation.attributes[Attr.memoryRecordCount] = records.length;
  if (capturesRawContent(operation))
    operation.captureContent(
      Attr.memoryRecords,
      getPolicy().privacy.captureList(toRecords(records)),
    );
}

function captureQuery(operation: Operation, request: unknown): void {
  const query = capturesRawContent(operation) ? getQueryText(request) : undefined;
  if (query) operation.captureContent(Attr.memoryQuery, getPolicy().privacy.captureText(query));
}

/**
 * Wraps `fn` so that each call is traced as an operation on the memory store `store`. The wrapper
 * has the type of `fn`.
 */
export function memory<Fn extends (...parameters: never[]) => unknown>(
  store: string,
  fn: Fn,
  { operation: action = 'search' }: MemoryOptions = {},
): Fn {
  if (!OPERATIONS.includes(action)) {
    throw new TypeError(
      `Spanglass: the operation of memory "${store}" must be one of ${OPERATIONS.join(', ')}.`,
    );
  }
  const name = `${action}_memory`;
  return traceCalls(fn, (parameters) =>
    startStep(() => ({
      name,
      attributes: { [Attr.operationName]: name, [Attr.memoryStoreId]: asLabel(store) },
      duration: { metric: Metric.operationDuration, keys: [Attr.memoryStoreId] },
      isToolTime: true,
      query: action === 'search' ? tryRead(() => getQueryText(parameters[0])) : undefined,
      recordInput(operation) {
        if (action === 'search') captureQuery(operation, parameters[0]);
        else if (action !== 'delete') captureRecords(operation, parameters.at(-1));
      },
      recordResult(operation, result) {
        if (action === 'search') captureRecords(operation, result);
        if (result !== undefined && capturesRawContent(operation))
          operation.captureContent(Attr.memoryResult, getPolicy().privacy.captureJson(result));
      },
    })),
  );
}
