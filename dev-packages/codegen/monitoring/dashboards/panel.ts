export type Unit = 'short' | 'ms' | 'percentunit' | 'currencyUSD' | 'reqps';

export interface Panel {
  title: string;
  /** `stat` shows each column or series as one number. `bars` is a stacked time series. */
  kind: 'stat' | 'lines' | 'bars' | 'distribution' | 'table';
  query: { sql: string } | { promql: string; legend: string };
  description?: string;
  /** In grid columns, out of 24. Default: 12. */
  width?: number;
  height?: number;
  unit?: Unit;
  /** Overrides `unit` by column name. */
  units?: Record<string, Unit>;
  /** The text to show if there is no value. Default: a dash. */
  noValueText?: string;
}

export interface DashboardDefinition {
  title: string;
  panels: Panel[];
  refresh?: string;
}

/** A table column with this name links to the trace. */
export const TRACE_COLUMN = 'Trace';
