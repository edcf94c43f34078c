import type { RunFilter, RunMatchFields, StoreOptions } from '@spanglass/store';
import { ParameterError } from '../parameters/parameter-error.ts';
import { parseTime } from '../parameters/parse-time.ts';
import { toRunFilter } from '../parameters/run-filter.ts';
import { UserError } from '../user-error.ts';

/** Parses the query parameter `name` with `parse`. Returns undefined if it is absent or empty. */
export function getOptionalParameter<Value>(
  query: URLSearchParams,
  name: string,
  parse: (text: string) => Value,
): Value | undefined {
  const text = query.get(name);
  try {
    return text ? parse(text) : undefined;
  } catch (error) {
    throw error instanceof ParameterError
      ? new UserError(`The URL parameter "${name}" is not valid. ${error.message}`)
      : error;
  }
}

export function getRequiredParameter(query: URLSearchParams, name: string): string {
  const text = query.get(name);
  if (!text) throw new UserError(`The URL parameter "${name}" is required.`);
  return text;
}

export function parseScopeFilter(query: URLSearchParams, storeOptions: StoreOptions): RunFilter {
  const since = getOptionalParameter(query, 'since', parseTime);
  const until = getOptionalParameter(query, 'until', parseTime);
  if (since && until && since >= until)
    throw new UserError('The time range ends before it starts.');
  const [agent, feature, model, user] = ['agent', 'feature', 'model', 'user'].map((name) =>
    getOptionalParameter(query, name, String),
  );
  return toRunFilter({ ...storeOptions, since, until, agent, feature, model, user });
}

/**
 * Reads the run's fields from `query`. The web UI has already loaded them, which saves a lookup.
 */
export function parseRunParameters(query: URLSearchParams): RunMatchFields {
  return {
    runId: getRequiredParameter(query, 'id'),
    startedAt: parseTime(getRequiredParameter(query, 'startedAt')).toISOString(),
    agent: query.get('runAgent'),
    feature: query.get('runFeature'),
    inputHash: query.get('inputHash'),
  };
}
