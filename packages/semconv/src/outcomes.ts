/**
 * Only the store derives `unfinished`, for a run that started and then stopped sending telemetry.
 */
export type RunOutcome = 'ok' | 'failed' | 'limited' | 'unfinished' | 'cancelled' | 'paused';

/** The outcomes that sampling, alerts, dashboards and triage count as failures. */
export const FAILED_OUTCOMES: readonly RunOutcome[] = ['failed', 'limited', 'unfinished'];

export type ToolStatus = 'completed' | 'failed' | 'timed_out' | 'requested' | 'skipped' | 'pending';

export type GuardrailDecision = 'allowed' | 'blocked' | 'quarantined';

/** The operations that call a model. Token totals include only these. */
export const MODEL_OPERATIONS: readonly string[] = [
  'chat',
  'text_completion',
  'generate_content',
  'embeddings',
  'fetch_response',
];

export const AGENT_OPERATIONS: readonly string[] = ['invoke_agent', 'invoke_workflow'];
