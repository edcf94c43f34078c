// Maps semconv names to the series and label names of the Collector's Prometheus exporter.
import { Attr, Metric, type MetricDefinition } from '@spanglass/semconv';

const toSnakeCase = (name: string): string => name.replaceAll('.', '_');

export function getSeriesName({ name, kind, unit }: MetricDefinition): string {
  return `${toSnakeCase(name)}${unit === 's' ? '_seconds' : ''}${kind === 'counter' ? '_total' : ''}`;
}

export const getLabelName = (attribute: keyof typeof Attr): string => toSnakeCase(Attr[attribute]);

export const SERVICE = 'job';
export const AGENT: string = getLabelName('agentName');
export const MODEL: string = getLabelName('requestModel');
export const PROVIDER: string = getLabelName('providerName');
/** Set only on the traffic of a feature that `newFeatures` lists. */
export const NEW_FEATURE = 'new_feature';

/** Returns a PromQL string literal with a regex that matches exactly `values`. */
export function buildExactMatchRegex(values: readonly string[]): string {
  return JSON.stringify(
    values.map((value) => value.replaceAll(/[$()*+.?[\\\]^{|}]/g, '\\$&')).join('|'),
  );
}

const QUOTA = [PROVIDER, getLabelName('serverAddress'), MODEL, getLabelName('rateLimitKind')].join(
  ', ',
);
/** The remaining fraction of each quota: the minimum over all processes. */
export const QUOTA_REMAINING: string = `min by (${QUOTA}) (${getSeriesName(Metric.rateLimitRemaining)} / (${getSeriesName(Metric.rateLimitSize)} > 0))`;

export const QUEUE_UTILIZATION =
  'max by (instance, exporter, data_type) (otelcol_exporter_queue_size / otelcol_exporter_queue_capacity)';
export const DROPPED = 'fate=~"send_failed|enqueue_failed|not_counted"';
