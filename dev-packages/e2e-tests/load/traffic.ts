// Generates load from the example agent's recorded requests, with new ids in each copy.
import { randomBytes } from 'node:crypto';
import { createRequire } from 'node:module';
import { Attr } from '@spanglass/semconv';
import { startOtlpReceiver } from '@spanglass/test-utils/otlp-receiver';
import { getRepositoryPath } from '../native/repository.ts';
import { runExample, WITH_CONTENT } from '../sending/example.ts';

export interface Batch {
  traces: Buffer;
  logs: Buffer;
}

export interface Traffic {
  /** The counts of one batch. */
  spans: number;
  runs: number;
  inputTokens: number;
  next(): Batch;
}

/** The batch size of OpenTelemetry's SDKs. */
const BATCH_SPANS = 512;
const TEXT_IDS = [Attr.runId, Attr.responseId];

const require = createRequire(getRepositoryPath('dev-packages/test-utils/package.json'));
const { collector } = require('otlp-protos/build/src/generated/root.js').opentelemetry.proto;

/** Builds one request that repeats the items of `bodies` `copies` times, under one resource and scope. */
function repeatItems(
  type: typeof collector,
  items: string,
  getBodies: Buffer[],
  copies: number,
): Buffer {
  const [resources, scopes] = [`resource${items}`, `scope${items}`];
  const groups = type.decode(Buffer.concat(getBodies))[resources];
  const scopeGroups = groups.flatMap((group: typeof collector) => group[scopes]);
  const listKey = items === 'Spans' ? 'spans' : 'logRecords';
  const originalItems = scopeGroups.flatMap((scope: typeof collector) => scope[listKey]);
  groups[0][scopes] = [
    { ...scopeGroups[0], [listKey]: Array.from({ length: copies }, () => originalItems).flat() },
  ];
  return Buffer.from(type.encode({ [resources]: [groups[0]] }).finish());
}

function findOffsets(body: Buffer, id: Buffer): number[] {
  const offsets = [];
  for (let offset = body.indexOf(id); offset >= 0; offset = body.indexOf(id, offset + 1))
    offsets.push(offset);
  return offsets;
}

export async function recordTraffic(content: boolean): Promise<Traffic> {
  const receiver = await startOtlpReceiver('grpc');
  const env = { SPANGLASS_HASH_KEY: 'load', ...(content && WITH_CONTENT) };
  await runExample(`127.0.0.1:${receiver.port}`, env).finally(receiver.close);
  const { spans, requests } = receiver;
  const copies = Math.round(BATCH_SPANS / spans.length);
  const getBodies = (expectedSignal: string): Buffer[] =>
    requests.filter(({ signal }) => signal === expectedSignal).map(({ body }) => body);
  const template: Batch = {
    traces: repeatItems(
      collector.trace.v1.ExportTraceServiceRequest,
      'Spans',
      getBodies('traces'),
      copies,
    ),
    logs: repeatItems(
      collector.logs.v1.ExportLogsServiceRequest,
      'Logs',
      getBodies('logs'),
      copies,
    ),
  };

  const toDistinctStrings = (values: unknown[]): string[] => [
    ...new Set(values.filter(Boolean).map(String)),
  ];
  const binaryIds = toDistinctStrings(spans.flatMap((span) => [span.traceId, span.spanId]));
  const textIds = toDistinctStrings(
    spans.flatMap(({ attributes }) => TEXT_IDS.map((key) => attributes[key])),
  );
  const ids = [
    ...binaryIds.map((id) => ({ id: Buffer.from(id, 'hex'), isText: false })),
    ...textIds.filter((id) => id.length >= 16).map((id) => ({ id: Buffer.from(id), isText: true })),
  ].map((id) => ({
    ...id,
    traces: findOffsets(template.traces, id.id),
    logs: findOffsets(template.logs, id.id),
  }));

  return {
    spans: spans.length * copies,
    runs: spans.filter(({ attributes }) => attributes[Attr.runRoot]).length * copies,
    inputTokens:
      spans.reduce((sum, span) => sum + Number(span.attributes[Attr.inputTokens] ?? 0), 0) * copies,
    next() {
      const batch = { traces: Buffer.from(template.traces), logs: Buffer.from(template.logs) };
      for (const { id, isText, ...offsets } of ids) {
        const random = randomBytes(id.length * copies);
        const newIds = isText ? Buffer.from(random.toString('hex')) : random;
        for (const signal of ['traces', 'logs'] as const) {
          for (const [index, offset] of offsets[signal].entries()) {
            const start = Math.floor((index * copies) / offsets[signal].length) * id.length;
            newIds.copy(batch[signal], offset, start, start + id.length);
          }
        }
      }
      return batch;
    },
  };
}
