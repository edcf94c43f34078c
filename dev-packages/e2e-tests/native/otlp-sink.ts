import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { decodeKeyValues, type KeyValue } from '@spanglass/test-utils/any-value';
import { type Collector, startCollector } from './collector.ts';
import { retryUntilPasses } from '@spanglass/test-utils/run-program';
import { readYaml } from './repository.ts';

export interface ReceivedSpan {
  traceId: string;
  spanId: string;
  parentSpanId?: string;
  name: string;
  attributes: Record<string, unknown>;
  links?: unknown[];
  droppedLinksCount?: number;
}

export interface OtlpSink extends Collector {
  /** Returns all received requests as lines of OTLP JSON. */
  text(): string;
  spans(traceId?: string): ReceivedSpan[];
  /** Waits until `count` spans of `traceId` have been received. */
  trace(traceId: string, count?: number): Promise<ReceivedSpan[]>;
}

type WireSpan = Omit<ReceivedSpan, 'attributes'> & { attributes?: KeyValue[] };
type Request = { resourceSpans: { scopeSpans: { spans: WireSpan[] }[] }[] };
type Tempo = {
  distributor: { receivers: { otlp: { protocols: { grpc: { max_recv_msg_size_mib: number } } } } };
};

/** Starts an OTLP receiver with Tempo's message size limit. With `nop` it only counts spans. */
export async function startOtlpSink(exporter: 'file' | 'nop' = 'file'): Promise<OtlpSink> {
  const { grpc } = readYaml<Tempo>('deploy/tempo/tempo.yaml').distributor.receivers.otlp.protocols;
  const collector = await startCollector(
    { SINK_EXPORTER: exporter, SINK_MAX_MIB: String(grpc.max_recv_msg_size_mib) },
    ['dev-packages/e2e-tests/fixtures/otlp-sink.yaml'],
  );
  const readText = (): string => readFileSync(join(collector.directory, 'received.jsonl'), 'utf8');
  const readSpans = (traceId = ''): ReceivedSpan[] =>
    readText()
      .split('\n')
      .slice(0, -1)
      .filter((line) => line.includes(traceId))
      .flatMap((line) => (JSON.parse(line) as Request).resourceSpans)
      .flatMap(({ scopeSpans }) => scopeSpans.flatMap((scope) => scope.spans))
      .filter((span) => span.traceId.includes(traceId))
      .map((span) => ({ ...span, attributes: decodeKeyValues(span.attributes) }));
  const waitForTrace = (traceId: string, count = 1): Promise<ReceivedSpan[]> =>
    retryUntilPasses(() => {
      const receivedSpans = readSpans(traceId);
      if (receivedSpans.length < count)
        throw new Error(`${receivedSpans.length} of ${count} spans arrived`);
      return receivedSpans;
    });
  return Object.assign(collector, { text: readText, spans: readSpans, trace: waitForTrace });
}
