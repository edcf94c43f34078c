import type { Statements } from '../connection/connection.ts';
import { DATABASE } from '../schema/sql-text.ts';

const MAX_CHOICES = 200;

export interface StoredCounts {
  spans: number;
  records: number;
}

/**
 * Reads only table metadata, so it is cheap to poll. Includes duplicates that are not yet merged.
 */
export async function countStoredRows(store: Statements): Promise<StoredCounts> {
  const [counts] = await store.query<StoredCounts>(
    `SELECT (SELECT count() FROM ${DATABASE}.spans) AS spans, (SELECT count() FROM ${DATABASE}.records) AS records`,
  );
  return { spans: Number(counts?.spans), records: Number(counts?.records) };
}

export type FilterChoices = Record<'agent' | 'feature' | 'model', string[]>;

/** Lists the stored agent, feature and model names, for filter suggestions. */
export async function listFilterChoices(store: Statements): Promise<FilterChoices> {
  const rows = await store.query<{ name: keyof FilterChoices; value: string }>(
    `SELECT DISTINCT choice.1 AS name, choice.2 AS value FROM (
      SELECT agent, feature, request_model, response_model FROM ${DATABASE}.spans GROUP BY ALL
    ) ARRAY JOIN [('agent', agent), ('feature', feature), ('model', request_model), ('model', response_model)] AS choice
    WHERE value != '' ORDER BY value LIMIT ${MAX_CHOICES} BY name`,
  );
  const choices: FilterChoices = { agent: [], feature: [], model: [] };
  for (const { name, value } of rows) choices[name].push(value);
  return choices;
}
