import type { Attributes, Meter, MeterProvider } from '@opentelemetry/api';
import type { MetricDefinition } from '@spanglass/semconv';
import { getMeterProvider, SCOPE_NAME, VERSION } from './providers.ts';

type Recorder = (value: number, attributes: Attributes) => void;

let cachedProvider: MeterProvider | undefined;
const recorders = new Map<MetricDefinition, Recorder>();

function createRecorder(meter: Meter, metric: MetricDefinition): Recorder {
  const { name, kind, unit, description, buckets } = metric;
  if (kind === 'counter') {
    const counter = meter.createCounter(name, { unit, description });
    return counter.add.bind(counter);
  }
  const instrument =
    kind === 'gauge'
      ? meter.createGauge(name, { unit, description })
      : meter.createHistogram(name, {
          unit,
          description,
          advice: { explicitBucketBoundaries: buckets },
        });
  return instrument.record.bind(instrument);
}

/** Records `value`, unless it is undefined or adds 0 to a counter. */
export function recordMetric(
  metric: MetricDefinition,
  value: number | undefined,
  attributes: Attributes,
): void {
  if (value === undefined || (value === 0 && metric.kind === 'counter')) return;
  // The metrics API has no proxy provider, so each call checks for a newly registered one.
  const currentProvider = getMeterProvider();
  if (currentProvider !== cachedProvider) {
    cachedProvider = currentProvider;
    recorders.clear();
  }
  if (!cachedProvider) return;
  let recordValue = recorders.get(metric);
  if (!recordValue) {
    recordValue = createRecorder(cachedProvider.getMeter(SCOPE_NAME, VERSION), metric);
    recorders.set(metric, recordValue);
  }
  recordValue(value, attributes);
}

export const MAX_METRIC_VALUES = 200;
const distinctValuesByKey = new Map<string, Set<unknown>>();

/**
 * Copies `keys` from `source`. After `MAX_METRIC_VALUES` distinct values of a key, new ones become
 * `_OTHER`.
 */
export function pickMetricAttributes(source: Attributes, keys: readonly string[]): Attributes {
  const attributes: Attributes = {};
  for (const key of keys) {
    const value = source[key];
    if (value === undefined) continue;
    let distinctValues = distinctValuesByKey.get(key);
    if (!distinctValues) distinctValuesByKey.set(key, (distinctValues = new Set()));
    if (distinctValues.size < MAX_METRIC_VALUES) distinctValues.add(value);
    attributes[key] = distinctValues.has(value) ? value : '_OTHER';
  }
  return attributes;
}
