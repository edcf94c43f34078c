import { AGENT, MODEL, SERVICE } from '../series-names.ts';
import type { AlertName } from './runbooks.ts';
import type { Severity } from './settings.ts';

export interface Alert {
  name: AlertName;
  severity: Severity;
  /** PromQL conditions, joined with `and`. The first supplies the alert's labels and value. */
  conditions: string[];
  summary: string;
  for?: string;
  /** Selects a dedicated Alertmanager route. */
  topic?: 'budget' | 'hallucination';
  /** The query reads a day or more of samples, so it is evaluated less often. */
  isLongRange?: true;
}

export const RECENT_WINDOW = '15m';

export const formatLabelTemplate = (label: string): string => `{{ $labels.${label} }}`;
export const AGENT_TEMPLATE: string = `${formatLabelTemplate(SERVICE)}/${formatLabelTemplate(AGENT)}`;
export const MODEL_TEMPLATE: string = `${formatLabelTemplate(MODEL)} in ${formatLabelTemplate(SERVICE)}`;
export const PERCENT = '{{ $value | humanizePercentage }}';
export const NUMBER = '{{ $value | printf "%.0f" }}';
export const DECIMAL = '{{ $value | printf "%.1f" }}';
export const DOLLARS = '${{ $value | printf "%.2f" }}';

/** Prometheus 3 normalizes an integer bucket boundary by appending ".0". */
export const buildBucketMatcher = (boundary: number): string =>
  Number.isInteger(boundary) ? `le=~"${boundary}([.]0)?"` : `le="${boundary}"`;
export const INF_BUCKET = 'le="+Inf"';
