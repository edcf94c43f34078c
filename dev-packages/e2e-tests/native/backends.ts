import { type ClickHouse, startClickHouse } from './clickhouse.ts';
import { type Collector, startCollector } from './collector.ts';
import { type OtlpSink, startOtlpSink } from './otlp-sink.ts';

/** ClickHouse, and stub OTLP receivers for Tempo and Phoenix. */
export interface Backends {
  clickhouse: ClickHouse;
  tempo: OtlpSink;
  phoenix: OtlpSink;
  /** Starts a Collector that exports to these backends. `stop()` stops it too. */
  startCollector(env?: Record<string, string>, configFiles?: string[]): Promise<Collector>;
  stop(): Promise<void>;
}

export async function startBackends(exporter: 'file' | 'nop' = 'file'): Promise<Backends> {
  const [clickhouse, tempo, phoenix] = await Promise.all([
    startClickHouse(),
    startOtlpSink(exporter),
    startOtlpSink(exporter),
  ]);
  const servers: { stop(): Promise<void> }[] = [clickhouse, tempo, phoenix];
  return {
    clickhouse,
    tempo,
    phoenix,
    async startCollector(env, configFiles) {
      const addresses = {
        CLICKHOUSE_ENDPOINT: clickhouse.endpoint,
        TEMPO_ENDPOINT: tempo.grpc,
        PHOENIX_ENDPOINT: `http://${phoenix.http}`,
      };
      const collector = await startCollector({ ...addresses, ...env }, configFiles);
      servers.push(collector);
      return collector;
    },
    async stop() {
      await Promise.all(servers.map((server) => server.stop()));
    },
  };
}
