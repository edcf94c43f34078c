// The span and log record processors of our providers: the only path to the export pipeline.
import { TraceFlags } from '@opentelemetry/api';
import type { LogRecordProcessor, ReadableLogRecord } from '@opentelemetry/sdk-logs';
import type { ReadableSpan, SpanProcessor } from '@opentelemetry/sdk-trace';
import { getEndingOperation, getPolicy, runSafely, SCOPE_NAME } from '@spanglass/core';
import {
  applyContentPolicy,
  createFilterState,
  type ItemSource,
  type TelemetryItem,
} from './policy/content-policy.ts';
import { createDeferredExports } from './policy/deferred-exports.ts';
import { markDuplicateSpan, recordTracedCall } from './policy/duplicate-spans.ts';
import { getProvenance, takeActiveOrigin, trackProvenance } from './policy/origin.ts';
import type { ExtraLogRecordProcessor, SetupOptions } from './register-options.ts';

interface ProcessorHooks {
  getUserProcessors: () => Pick<SetupOptions, 'spanProcessors' | 'logRecordProcessors'>;
  onSpanStart: (span: ReadableSpan) => void;
  isExiting: () => boolean;
  /** Called when the export of an item is deferred. */
  onDefer: () => void;
  /** Receives each sampled span after it ends. */
  exportSpan: (span: ReadableSpan) => void;
  exportLogRecord: (record: ReadableLogRecord) => void;
  forceFlush: () => Promise<void>;
  shutdown: () => Promise<void>;
}

function callProcessors<Processor>(
  processors: Processor[] = [],
  call: (processor: Processor) => void,
): void {
  for (const processor of processors) runSafely(() => call(processor));
}

const hasSpanglassScope = (item: TelemetryItem): boolean =>
  item.instrumentationScope.name === SCOPE_NAME;

export interface Processors {
  spanProcessor: SpanProcessor;
  logProcessor: LogRecordProcessor;
  /** Exports the items that are deferred for comparison with later model calls. Call it before each flush. */
  flushDeferred: () => void;
  hasDeferred: () => boolean;
}

export function createProcessors(hooks: ProcessorHooks): Processors {
  const { getUserProcessors, forceFlush, shutdown } = hooks;
  const deferredExports = createDeferredExports();

  /** An item whose filtering throws is not exported. */
  function filterAndExport<Item extends TelemetryItem, Processor>(
    item: Item,
    source: ItemSource,
    userProcessors: Processor[] | undefined,
    callProcessor: (processor: Processor, item: Item) => void,
    exportItem: (item: Item) => void,
  ): void {
    const state = createFilterState(item);
    const filteredItem = applyContentPolicy(item, source, state);
    callProcessors(userProcessors, (processor) => callProcessor(processor, filteredItem));
    const refilterAndExport = (): void =>
      exportItem(applyContentPolicy(filteredItem, source, state));
    // SIGKILL loses deferred items, so Spanglass spans and spooled items are never deferred.
    const canDefer = !source.operation && !getPolicy().isLocal && !hooks.isExiting();
    if (state.isProvisional && canDefer) {
      deferredExports.add(refilterAndExport);
      return hooks.onDefer();
    }
    // A user processor may have added attributes to the item.
    if (userProcessors?.length) refilterAndExport();
    else exportItem(filteredItem);
  }

  function exportSampledSpan(span: ReadableSpan): void {
    if (span.spanContext().traceFlags & TraceFlags.SAMPLED) hooks.exportSpan(span);
  }

  function endSpan(span: ReadableSpan): void {
    const operation = getEndingOperation(span);
    if (operation) recordTracedCall(span);
    const operationFields = operation && {
      name: operation.name,
      attributes: operation.attributes,
      content: operation.content,
      exception: operation.exception,
    };
    filterAndExport(
      operationFields ? span : markDuplicateSpan(span),
      operationFields ? { origin: 'application', operation: operationFields } : getProvenance(span),
      getUserProcessors().spanProcessors,
      (processor, item) => processor.onEnd(item),
      exportSampledSpan,
    );
  }

  return {
    flushDeferred: deferredExports.flush,
    hasDeferred: deferredExports.hasItems,
    spanProcessor: {
      forceFlush,
      shutdown,
      onStart(span, parent) {
        runSafely(() => (hasSpanglassScope(span) ? recordTracedCall(span) : trackProvenance(span)));
        hooks.onSpanStart(span);
        callProcessors(getUserProcessors().spanProcessors, (processor) =>
          processor.onStart?.(span, parent),
        );
      },
      onEnding(span) {
        callProcessors(getUserProcessors().spanProcessors, (processor) =>
          processor.onEnding?.(span),
        );
      },
      onEnd: (span) => runSafely(() => endSpan(span)),
    },
    logProcessor: {
      forceFlush,
      shutdown,
      onEmit(record, context) {
        const { logRecordProcessors } = getUserProcessors();
        const callProcessor = (processor: ExtraLogRecordProcessor, item: ReadableLogRecord): void =>
          processor.onEmit(item, context);
        if (hasSpanglassScope(record)) {
          callProcessors(logRecordProcessors, (processor) => callProcessor(processor, record));
          return hooks.exportLogRecord(record);
        }
        const source = { origin: takeActiveOrigin() };
        runSafely(() =>
          filterAndExport<ReadableLogRecord, ExtraLogRecordProcessor>(
            record,
            source,
            logRecordProcessors,
            callProcessor,
            hooks.exportLogRecord,
          ),
        );
      },
    },
  };
}
