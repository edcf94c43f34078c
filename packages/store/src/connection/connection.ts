export type QueryParameters = Record<string, string | number | boolean | readonly string[]>;

export type IngestTable = 'otel_traces' | 'otel_traces_content' | 'otel_logs';

/** A statement may be retried, so each must be idempotent. */
export interface Statements {
  /** `parameters` fill `{name:Type}` placeholders, and never enter the SQL text. */
  query<Row>(sql: string, parameters?: QueryParameters): Promise<Row[]>;
  execute(sql: string, parameters?: QueryParameters): Promise<void>;
}

/** ClickHouse, embedded or on a server. */
export interface Connection extends Statements {
  /** Inserts `lines` (JSON Lines) into `table`. Resolves once the rows are stored. */
  insert(table: IngestTable, lines: Buffer): Promise<void>;
  close(): Promise<void>;
}

export const INSERT_SETTINGS = {
  async_insert: 0,
  date_time_input_format: 'best_effort',
  // An imported file can span any number of daily partitions.
  max_partitions_per_insert_block: '0',
  // The parallel parser rejects a row of more than 100 MB.
  input_format_parallel_parsing: 0,
  distributed_foreground_insert: 1,
} as const;

export function parseJsonLines<Row>(lines: string): Row[] {
  return lines
    .split('\n')
    .filter(Boolean)
    .map((line) => JSON.parse(line));
}
