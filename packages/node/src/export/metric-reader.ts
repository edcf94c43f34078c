import { millisToHrTime } from '@opentelemetry/core';
import {
  AggregationTemporality,
  InstrumentType,
  type MeterProvider,
  type MetricData,
  MetricReader,
  type ResourceMetrics,
  type ScopeMetrics,
} from '@opentelemetry/sdk-metrics';
import { readEnumVariable } from '../environment.ts';

const { COUNTER, GAUGE, HISTOGRAM, OBSERVABLE_COUNTER, OBSERVABLE_GAUGE } = InstrumentType;
const DELTA_INSTRUMENTS: Record<string, InstrumentType[]> = {
  delta: [COUNTER, HISTOGRAM, GAUGE, OBSERVABLE_COUNTER, OBSERVABLE_GAUGE],
  lowmemory: [COUNTER, HISTOGRAM],
  cumulative: [],
};

// At about 1 KB per point, a request stays below `MAX_REQUEST_BYTES`.
const POINTS_PER_REQUEST = 1000;

/** The pipeline decides when to collect. */
export class OnDemandReader extends MetricReader {
  constructor() {
    const variableName = 'OTEL_EXPORTER_OTLP_METRICS_TEMPORALITY_PREFERENCE';
    const deltaInstruments =
      DELTA_INSTRUMENTS[readEnumVariable(variableName, Object.keys(DELTA_INSTRUMENTS)) ?? 'delta']!;
    super({
      aggregationTemporalitySelector: (type) =>
        deltaInstruments.includes(type)
          ? AggregationTemporality.DELTA
          : AggregationTemporality.CUMULATIVE,
    });
  }

  protected override async onForceFlush(): Promise<void> {}

  protected override async onShutdown(): Promise<void> {}
}

interface ProviderState {
  resource: ResourceMetrics['resource'];
  metricCollectors: unknown[];
  meterSharedStates: Map<
    string,
    {
      _instrumentationScope: ScopeMetrics['scope'];
      metricStorageRegistry: {
        getStorages(collector: unknown): {
          collect(collector: unknown, time: unknown): MetricData | undefined;
        }[];
      };
    }
  >;
}

/**
 * The SDK's only public way to collect is asynchronous, and no promise settles inside
 * `process.exit()` or after an uncaught exception. Without this read of its private state, such a
 * process would lose its metrics since the last interval. The build bundles the SDK, which pins
 * the version. Observable callbacks are not run.
 */
export function collectMetricsSync(provider: MeterProvider): ResourceMetrics {
  const state = (provider as unknown as { _sharedState: ProviderState })._sharedState;
  const [collector] = state.metricCollectors;
  const time = millisToHrTime(Date.now());
  const scopeMetrics = [...state.meterSharedStates.values()].map((meter) => ({
    scope: meter._instrumentationScope,
    metrics: meter.metricStorageRegistry
      .getStorages(collector)
      .flatMap((storage) => storage.collect(collector, time) ?? []),
  }));
  return { resource: state.resource, scopeMetrics };
}

/** Splits a collection into requests, and omits metrics without data points. */
export function splitMetrics({
  resource,
  scopeMetrics,
}: ResourceMetrics): { payload: ResourceMetrics; pointCount: number }[] {
  const requests: ReturnType<typeof splitMetrics> = [];
  for (const { scope, metrics } of scopeMetrics) {
    for (const metric of metrics) {
      for (
        let startIndex = 0;
        startIndex < metric.dataPoints.length;
        startIndex += POINTS_PER_REQUEST
      ) {
        const dataPoints = metric.dataPoints.slice(startIndex, startIndex + POINTS_PER_REQUEST);
        if ((requests.at(-1)?.pointCount ?? Infinity) + dataPoints.length > POINTS_PER_REQUEST) {
          requests.push({ payload: { resource, scopeMetrics: [] }, pointCount: 0 });
        }
        const request = requests.at(-1)!;
        const scopes = request.payload.scopeMetrics;
        if (scopes.at(-1)?.scope !== scope) scopes.push({ scope, metrics: [] });
        scopes.at(-1)!.metrics.push({ ...metric, dataPoints } as MetricData);
        request.pointCount += dataPoints.length;
      }
    }
  }
  return requests;
}
