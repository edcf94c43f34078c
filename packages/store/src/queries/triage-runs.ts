import {
  type Cause,
  type Pattern,
  type ErrorSample,
  computeTriage,
  type Triage,
} from '@spanglass/analysis';
import { tryRead } from '@spanglass/protocols';
import { Attr } from '@spanglass/semconv';
import type { Statements } from '../connection/connection.ts';
import { DATABASE, quoteArray } from '../schema/sql-text.ts';
import { IN_TRACES } from './list-runs.ts';
import { readEvidence } from './read-evidence.ts';
import { readMarks } from './read-marks.ts';
import { ERROR_MESSAGE_KEYS, ignoreAccessDenied } from './read-spans.ts';
import type { RunFilter } from './run-filter.ts';

/** Error messages and argument values are read for at most this many causes, largest first. */
const MAX_CAUSES_WITH_CONTENT = 200;

interface ContentRow {
  spanId: string;
  name: string;
  value: string;
}

const CONTENT_SQL = `SELECT span_id AS spanId, name, value FROM ${DATABASE}.content
WHERE ${IN_TRACES} AND span_id IN {spanIds:Array(String)}
  AND name IN ${quoteArray([...ERROR_MESSAGE_KEYS, Attr.toolArguments])}
ORDER BY name, timestamp DESC, position DESC LIMIT 1 BY span_id, name`;

const getCauseErrors = ({ error, runError }: Cause): ErrorSample[] =>
  [error, runError].filter((candidate) => candidate !== null);

const getArgumentPatterns = ({ patterns }: Cause): Pattern[] =>
  patterns
    .flatMap((pattern) => [pattern, ...pattern.coincidesWith])
    .filter(({ factor }) => factor === 'argument');

/**
 * Adds the stored error messages and argument values to `causes`. Grouping does not depend on them.
 */
async function attachContent(store: Statements, causes: Cause[]): Promise<void> {
  const examples = causes.flatMap((cause) => [
    ...getCauseErrors(cause).map(({ example }) => example),
    ...getArgumentPatterns(cause).map(({ example }) => example),
  ]);
  if (examples.length === 0) return;
  const rows = await store
    .query<ContentRow>(CONTENT_SQL, {
      traceIds: examples.map(({ traceId }) => traceId),
      spanIds: examples.flatMap(({ spanId }) => spanId ?? []),
    })
    .catch(ignoreAccessDenied);
  const findContent = (spanId: string | null, names: string[]): string | null =>
    rows.find((row) => row.spanId === spanId && names.includes(row.name))?.value ?? null;

  for (const cause of causes) {
    for (const error of getCauseErrors(cause))
      error.message = findContent(error.example.spanId, ERROR_MESSAGE_KEYS);
    for (const pattern of getArgumentPatterns(cause)) {
      const { field, example } = pattern;
      const json = findContent(example.spanId, [Attr.toolArguments]);
      pattern.valueText =
        json && field ? (tryRead(() => JSON.stringify(JSON.parse(json)[field])) ?? null) : json;
    }
  }
}

/** Triages the runs that match `filter`. */
export async function triageRuns(store: Statements, filter: RunFilter = {}): Promise<Triage> {
  const result = computeTriage(
    ...(await Promise.all([readEvidence(store, filter), readMarks(store, filter)])),
  );
  await attachContent(store, result.causes.slice(0, MAX_CAUSES_WITH_CONTENT));
  return result;
}
