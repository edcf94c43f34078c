import { DETOUR_FACTOR, type Evidence, type ModelPeriod } from '@spanglass/analysis';
import type { Statements } from '../connection/connection.ts';
import { type RunExtensions, buildRunsSql } from '../schema/runs-sql.ts';
import { DATABASE } from '../schema/sql-text.ts';
import { readStepSequences } from './read-step-sequences.ts';
import type { RunFilter } from './run-filter.ts';
import { RUN_KEY } from './run-set.ts';
import { planQuery, type QueryPlan } from './plan-query.ts';
import { HAS_PARTIAL_TOKENS, TOKENS } from './tokens-sql.ts';

/** The maximum size of the sample that causes are compared with: the runs with the lowest keys. */
const SAMPLE_SIZE = 2000;

const MODEL_PAIR = 'cityHash64(request_model, response_model)';

const RUN_EXTENSIONS: RunExtensions = {
  parts: {
    model_pair: [`if(counted AND response_model != '', ${MODEL_PAIR}, 0)`, 'toUInt64(0)'],
    is_effect: [`side_effect AND tool_status = 'completed'`, 'false'],
    is_empty: ['ifNull(result_empty, false) AND NOT side_effect', 'false'],
  },
  columns: {
    step_count: `countIf(step IN ('model', 'tool', 'retrieval', 'memory', 'guardrail') AND step_status != 'requested')`,
    model_pairs: 'arrayDistinct(groupArrayIf(model_pair, model_pair != 0))',
    may_mislead:
      'max(is_effect) AND max(step_failed) OR max(is_empty) AND ifNull(answer_empty, false)',
  },
};

const TOPICS = ['outcome', 'agent', 'model', 'input'] as const;
const buildIsTopicSql = (topic: (typeof TOPICS)[number]): string =>
  `topic = ${TOPICS.indexOf(topic)}`;

interface RunAggregate {
  topic: number;
  name: string;
  runs: number;
  failures: number;
  partialRuns: number;
  callsWithoutUsage: number;
  /** The number of runs that `tokens` excludes. */
  runsWithPartialTokens: number;
  first: number;
  last: number;
  tokens: number | null;
  steps: number;
  medianMs: number | null;
  firstRun: string;
  lowestKeys: number[];
  candidateKeys: number[];
}

/** Aggregates the runs by outcome, agent, response model and input hash in one pass. */
function buildAggregatesSql({ scope, where, selfContained }: QueryPlan): string {
  const buildAgentArraySql = (value: string): string =>
    `groupArrayIf(${value}, ${buildIsTopicSql('agent')})`;
  const buildExceedsBaselineSql = (amount: string, baseline: string): string =>
    `(ifNull(${baseline}, 0) > 0 AND ${amount} >= ${DETOUR_FACTOR} * assumeNotNull(${baseline}))`;
  return `SELECT topic, name, count() AS runs, countIf(failed) AS failures,
  countIf(partial) AS partialRuns, sum(calls_without_usage) AS callsWithoutUsage,
  countIf(${HAS_PARTIAL_TOKENS}) AS runsWithPartialTokens,
  min(start) AS first, max(start) AS last,
  medianExactLowIf(run_tokens, (${buildIsTopicSql('agent')} OR ${buildIsTopicSql('model')}) AND NOT ${HAS_PARTIAL_TOKENS}) AS tokens,
  medianExactLowIf(step_count, ${buildIsTopicSql('agent')} AND NOT partial) AS steps,
  medianExactLowIf(duration_ms, ${buildIsTopicSql('model')}) AS medianMs,
  argMinIf(run_id, bitShiftLeft(start, 20) + run_key % 1048576, ${buildIsTopicSql('model')} OR ${buildIsTopicSql('input')} AND is_ok) AS firstRun,
  arrayResize(arrayPartialSort(${SAMPLE_SIZE}, groupArrayIf(run_key, ${buildIsTopicSql('outcome')})), least(runs, ${SAMPLE_SIZE}) * (${buildIsTopicSql('outcome')})) AS lowestKeys,
  arrayConcat(
    groupArrayIf(run_key, ${buildIsTopicSql('outcome')} AND (failed OR is_ok AND may_mislead)),
    arrayFilter((_, used, taken) -> ${buildExceedsBaselineSql('used', 'tokens')} OR ${buildExceedsBaselineSql('taken', 'steps')},
      ${buildAgentArraySql('run_key')}, ${buildAgentArraySql('ifNull(run_tokens, 0)')}, ${buildAgentArraySql('step_count')})) AS candidateKeys
FROM (
  SELECT *, ${RUN_KEY} AS run_key, ${TOKENS} AS run_tokens, outcome = 'ok' AS is_ok,
    toUnixTimestamp64Milli(started_at) AS start
  FROM (${buildRunsSql(scope, { ...RUN_EXTENSIONS, selfContained })}) WHERE ${where}
)
ARRAY JOIN arrayConcat([0, 1, 3], arrayMap(_ -> 2, model_pairs)) AS topic,
  arrayConcat([outcome, agent, if(input_hash = '', '', concat(input_hash, ' ', agent))], arrayMap(pair -> toString(pair), model_pairs)) AS name
WHERE (is_ok OR NOT ${buildIsTopicSql('agent')}) AND (name != '' OR NOT ${buildIsTopicSql('input')})
GROUP BY topic, name HAVING NOT ${buildIsTopicSql('input')} OR (failures > 0 AND firstRun != '') ORDER BY topic, name`;
}

type ModelNames = Pick<ModelPeriod, 'requestedModel' | 'answeringModel'>;

const buildModelNamesSql = (scope: string): string =>
  `SELECT toString(${MODEL_PAIR}) AS name, request_model AS requestedModel, response_model AS answeringModel
  FROM ${DATABASE}.spans WHERE (${scope}) AND request_model != '' GROUP BY request_model, response_model`;

const toIsoString = (milliseconds: number): string => new Date(milliseconds).toISOString();

/**
 * Reads the input of triage: counts over all matching runs, and the steps of the failed, anomalous
 * and sampled runs.
 */
export async function readEvidence(store: Statements, filter: RunFilter = {}): Promise<Evidence> {
  const plan = await planQuery(store, filter);
  const [aggregates, models] = await Promise.all([
    store.query<RunAggregate>(buildAggregatesSql(plan), plan.parameters),
    store.query<ModelNames & { name: string }>(buildModelNamesSql(plan.scope), plan.parameters),
  ]);
  const {
    outcome = [],
    agent = [],
    input = [],
    model = [],
  } = Object.groupBy(aggregates, ({ topic }) => TOPICS[topic] ?? 'input');
  const sortedKeys = outcome.flatMap(({ lowestKeys }) => lowestKeys).sort((a, b) => a - b);
  const sample = sortedKeys.slice(0, SAMPLE_SIZE);
  const keys = new Set([
    ...sample,
    ...[...outcome, ...agent].flatMap(({ candidateKeys }) => candidateKeys),
  ]);
  const periods = new Map(model.map((aggregate) => [aggregate.name, aggregate]));
  const hasRuns = outcome.length > 0;
  const partialRuns = outcome.reduce((sum, aggregate) => sum + aggregate.partialRuns, 0);
  return {
    outcomes: Object.fromEntries(outcome.map(({ name, runs }) => [name, runs])),
    firstAt: hasRuns ? toIsoString(Math.min(...outcome.map(({ first }) => first))) : null,
    lastAt: hasRuns ? toIsoString(Math.max(...outcome.map(({ last }) => last))) : null,
    partialRuns,
    callsWithoutUsage: outcome.reduce((sum, { callsWithoutUsage }) => sum + callsWithoutUsage, 0),
    stepSequences: await readStepSequences(store, plan, keys, sample.at(-1) ?? 0),
    sampled: outcome.reduce((sum, { runs }) => sum + runs, 0) > SAMPLE_SIZE,
    agentBaselines: agent.map(({ name, runs, tokens, steps }) => ({
      agent: name || null,
      runs,
      tokens,
      steps,
    })),
    modelPeriods: models.flatMap(({ name, ...names }): ModelPeriod[] => {
      const aggregate = periods.get(name);
      if (!aggregate) return [];
      return [
        {
          ...names,
          firstAt: toIsoString(aggregate.first),
          lastAt: toIsoString(aggregate.last),
          runs: aggregate.runs,
          failed: aggregate.failures,
          medianTokens: aggregate.tokens,
          runsWithPartialTokens: aggregate.runsWithPartialTokens,
          medianDurationMs: aggregate.medianMs,
          exampleRunId: aggregate.firstRun,
        },
      ];
    }),
    successfulRunByInput: new Map(input.map(({ name, firstRun }) => [name, firstRun])),
  };
}
