export interface MetricDefinition {
  name: string;
  kind: 'histogram' | 'counter' | 'gauge';
  unit: string;
  description: string;
  buckets?: number[];
}

const createGeometricSeries = (firstValue: number, factor: number, length: number): number[] =>
  Array.from({ length }, (_, index) => firstValue * factor ** index);

// A bucket boundary at each alert threshold prevents false alerts from percentile interpolation.
const addBoundaries = (buckets: number[], ...boundaries: number[]): number[] =>
  [...buckets, ...boundaries].toSorted((left, right) => left - right);

const DURATION_BUCKETS = createGeometricSeries(0.01, 2, 14);
const FIRST_CHUNK_BUCKETS = addBoundaries(DURATION_BUCKETS, 5);
const AGENT_DURATION_BUCKETS = addBoundaries(createGeometricSeries(0.01, 2, 20), 15, 30, 7200);
const TOKEN_BUCKETS = createGeometricSeries(1, 4, 14);
const CALL_COUNT_BUCKETS = createGeometricSeries(1, 2, 10);

/** The values of `spanglass.run.token_mark`: 1, 2 and 5 times each power of ten. */
export const TOKEN_MARKS: readonly number[] = createGeometricSeries(1000, 10, 5)
  .flatMap((power) => [power, 2 * power, 5 * power])
  .slice(2);

const defineHistogram = (
  name: string,
  unit: string,
  buckets: number[],
  description: string,
): MetricDefinition => ({ name, kind: 'histogram', unit, description, buckets });
const defineCounter = (name: string, unit: string, description: string): MetricDefinition => ({
  name,
  kind: 'counter',
  unit,
  description,
});
const defineGauge = (name: string, unit: string, description: string): MetricDefinition => ({
  name,
  kind: 'gauge',
  unit,
  description,
});

export type MetricKey =
  | 'inferenceDuration'
  | 'embeddingsDuration'
  | 'operationDuration'
  | 'timeToFirstChunk'
  | 'timePerOutputChunk'
  | 'inputTokens'
  | 'outputTokens'
  | 'cacheReadTokens'
  | 'cacheWriteTokens'
  | 'reasoningTokens'
  | 'inputTokensPerCall'
  | 'outputTokensPerCall'
  | 'embeddingTokensPerCall'
  | 'cost'
  | 'unpricedCalls'
  | 'retries'
  | 'rateLimitRemaining'
  | 'rateLimitSize'
  | 'agentDuration'
  | 'agentModelCalls'
  | 'agentToolCalls'
  | 'runs'
  | 'tokenMarks'
  | 'limitsReached'
  | 'runTokens'
  | 'toolDuration'
  | 'toolCalls'
  | 'mcpClientDuration'
  | 'mcpServerDuration'
  | 'retrievalDuration'
  | 'guardrailDecisions'
  | 'evaluations'
  | 'evaluationScore'
  | 'dropped';

/** Every metric that Spanglass emits. */
export const Metric: Record<MetricKey, MetricDefinition> = {
  inferenceDuration: defineHistogram(
    'gen_ai.client.inference.duration',
    's',
    DURATION_BUCKETS,
    'Duration of a model call',
  ),
  embeddingsDuration: defineHistogram(
    'gen_ai.client.embeddings.duration',
    's',
    DURATION_BUCKETS,
    'Duration of an embeddings call',
  ),
  operationDuration: defineHistogram(
    'gen_ai.client.operation.duration',
    's',
    DURATION_BUCKETS,
    'Duration of a memory, guardrail or fetch operation',
  ),
  timeToFirstChunk: defineHistogram(
    'gen_ai.client.inference.time_to_first_chunk',
    's',
    FIRST_CHUNK_BUCKETS,
    'Time from a streamed call to its first chunk',
  ),
  timePerOutputChunk: defineHistogram(
    'gen_ai.client.inference.time_per_output_chunk',
    's',
    DURATION_BUCKETS,
    'Time between chunks; disabled unless `chunkTiming` is set',
  ),
  inputTokens: defineCounter(
    'gen_ai.client.inference.usage.input_tokens',
    '{token}',
    'Input tokens, cache included',
  ),
  outputTokens: defineCounter(
    'gen_ai.client.inference.usage.output_tokens',
    '{token}',
    'Output tokens, reasoning included',
  ),
  cacheReadTokens: defineCounter(
    'gen_ai.client.inference.usage.cache_read.input_tokens',
    '{token}',
    'Input tokens read from the cache',
  ),
  cacheWriteTokens: defineCounter(
    'gen_ai.client.inference.usage.cache_write.input_tokens',
    '{token}',
    'Input tokens written to the cache',
  ),
  reasoningTokens: defineCounter(
    'gen_ai.client.inference.usage.reasoning.output_tokens',
    '{token}',
    'Output tokens used for reasoning',
  ),
  inputTokensPerCall: defineHistogram(
    'gen_ai.client.inference.operation.input_tokens',
    '{token}',
    TOKEN_BUCKETS,
    'Input tokens of a model call',
  ),
  outputTokensPerCall: defineHistogram(
    'gen_ai.client.inference.operation.output_tokens',
    '{token}',
    TOKEN_BUCKETS,
    'Output tokens of a model call',
  ),
  embeddingTokensPerCall: defineHistogram(
    'gen_ai.client.embeddings.operation.input_tokens',
    '{token}',
    TOKEN_BUCKETS,
    'Input tokens of an embeddings call',
  ),
  cost: defineCounter('spanglass.cost.usd', '{USD}', 'Cost of the priced calls'),
  unpricedCalls: defineCounter(
    'spanglass.cost.unpriced_calls',
    '{call}',
    'Model calls whose cost is unknown',
  ),
  retries: defineCounter(
    'spanglass.retries',
    '{attempt}',
    'Failed attempts that an SDK retried, by HTTP status',
  ),
  rateLimitRemaining: defineGauge(
    'spanglass.rate_limit.remaining',
    '{unit}',
    'Remaining quota, from the last response',
  ),
  rateLimitSize: defineGauge(
    'spanglass.rate_limit.limit',
    '{unit}',
    'Total quota, from the last response',
  ),
  agentDuration: defineHistogram(
    'gen_ai.invoke_agent.duration',
    's',
    AGENT_DURATION_BUCKETS,
    'Duration of an agent or workflow; `spanglass.run.root` marks runs',
  ),
  agentModelCalls: defineHistogram(
    'gen_ai.invoke_agent.inference_calls',
    '{inference_call}',
    CALL_COUNT_BUCKETS,
    'Model calls that an agent made directly',
  ),
  agentToolCalls: defineHistogram(
    'gen_ai.invoke_agent.tool_calls',
    '{tool_call}',
    CALL_COUNT_BUCKETS,
    'Tool calls that an agent made directly',
  ),
  tokenMarks: defineCounter(
    'spanglass.run.token_marks',
    '{run}',
    'Runs that exceeded an uncached token threshold, counted when it is exceeded',
  ),
  limitsReached: defineCounter('spanglass.limit.reached', '{run}', 'Agents that reached a limit'),
  runs: defineCounter('spanglass.runs', '{run}', 'Finished runs, by outcome'),
  runTokens: defineHistogram(
    'spanglass.run.tokens',
    '{token}',
    TOKEN_BUCKETS,
    'Input plus output tokens of a run',
  ),
  toolDuration: defineHistogram(
    'gen_ai.execute_tool.duration',
    's',
    DURATION_BUCKETS,
    'Duration of a tool call',
  ),
  toolCalls: defineCounter('spanglass.tool.calls', '{call}', 'Tool calls, by status'),
  mcpClientDuration: defineHistogram(
    'mcp.client.operation.duration',
    's',
    DURATION_BUCKETS,
    'Duration of an MCP request, measured by its sender',
  ),
  mcpServerDuration: defineHistogram(
    'mcp.server.operation.duration',
    's',
    DURATION_BUCKETS,
    'Duration of an MCP request, measured by its receiver',
  ),
  retrievalDuration: defineHistogram(
    'gen_ai.retrieval.duration',
    's',
    DURATION_BUCKETS,
    'Duration of a retrieval',
  ),
  guardrailDecisions: defineCounter(
    'spanglass.guardrail.decisions',
    '{decision}',
    'Guardrail decisions',
  ),
  evaluations: defineCounter(
    'spanglass.evaluations',
    '{evaluation}',
    'Feedback and checks, by label',
  ),
  evaluationScore: defineHistogram(
    'spanglass.evaluation.score',
    '1',
    [0, 0.1, 0.2, 0.3, 0.4, 0.5, 0.6, 0.7, 0.8, 0.9, 1],
    'Scores from feedback and checks',
  ),
  dropped: defineCounter(
    'spanglass.telemetry.dropped',
    '{item}',
    'Telemetry that this process could not export',
  ),
};
