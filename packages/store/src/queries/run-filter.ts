import { EVALUATION_FEATURE } from '@spanglass/core';
import type { QueryParameters } from '../connection/connection.ts';
import { buildTimeScopeSql } from '../schema/read-views.ts';
import type { Run } from './run.ts';

export interface RunFilter {
  runIds?: readonly string[] | undefined;
  outcomes?: readonly Run['outcome'][] | undefined;
  failed?: boolean | undefined;
  agent?: string | undefined;
  /** The stored forms of one user id, such as plain and hashed. */
  userIds?: readonly string[] | undefined;
  feature?: string | undefined;
  /** Excludes the runs of this feature. */
  exceptFeature?: string | undefined;
  /** Matches the request model or the response model of any call in the run. */
  model?: string | undefined;
  /** Runs that started at or after this time. */
  since?: Date | undefined;
  /** Runs that started before this time. */
  until?: Date | undefined;
}

const buildTimeParameterSql = (name: string): string =>
  `fromUnixTimestamp64Milli({${name}:Int64}, 'UTC')`;

const CONDITIONS: Record<keyof RunFilter, string> = {
  runIds: 'run_id IN {runIds:Array(String)}',
  outcomes: 'has({outcomes:Array(String)}, outcome)',
  failed: 'failed = {failed:Bool}',
  agent: 'agent = {agent:String}',
  userIds: 'has({userIds:Array(String)}, user_id)',
  feature: 'feature = {feature:String}',
  exceptFeature: 'feature != {exceptFeature:String}',
  model: '(has(models, {model:String}) OR has(requested_models, {model:String}))',
  since: `started_at >= ${buildTimeParameterSql('since')}`,
  until: `started_at < ${buildTimeParameterSql('until')}`,
};

export interface RunSelection {
  /** The row condition for `buildRunsSql` and `buildRunSpansSql`. */
  scope: string;
  /** A condition on the result rows of `buildRunsSql`. */
  where: string;
  parameters: QueryParameters;
}

export function buildRunSelection(filter: RunFilter): RunSelection {
  const conditions = ['true'];
  const parameters: QueryParameters = {};
  for (const [name, condition] of Object.entries(CONDITIONS)) {
    const value = filter[name as keyof RunFilter];
    if (value === undefined) continue;
    conditions.push(condition);
    parameters[name] = value instanceof Date ? value.getTime() : value;
  }
  return {
    scope: buildTimeScopeSql(
      filter.since && buildTimeParameterSql('since'),
      filter.until && buildTimeParameterSql('until'),
    ),
    where: conditions.join(' AND '),
    parameters,
  };
}

/** Excludes evaluator runs, which are not application traffic, unless `filter.feature` is set. */
export function excludeEvaluatorRuns(filter: RunFilter): RunFilter {
  return filter.feature === undefined ? { ...filter, exceptFeature: EVALUATION_FEATURE } : filter;
}

export function isFiltering(filter: RunFilter): boolean {
  return Object.values(filter).some((value) => value !== undefined);
}
