import { memoizeByString } from './memoize-by-string.ts';

const FINISH_REASONS: Record<string, string | undefined> = {
  end_turn: 'stop',
  stop_sequence: 'stop',
  eos: 'stop',
  completed: 'stop',
  complete: 'stop',
  finish: 'stop',
  stop_criteria_met: 'stop',
  max_tokens: 'length',
  max_output_tokens: 'length',
  model_length: 'length',
  model_context_window_exceeded: 'length',
  tool_calls: 'tool_call',
  tool_use: 'tool_call',
  function_call: 'tool_call',
  refusal: 'content_filter',
  safety: 'content_filter',
  content_filtered: 'content_filter',
  guardrail_intervened: 'content_filter',
  recitation: 'content_filter',
  blocklist: 'content_filter',
  prohibited_content: 'content_filter',
  spii: 'content_filter',
  image_safety: 'content_filter',
  image_prohibited_content: 'content_filter',
  image_recitation: 'content_filter',
  model_armor: 'content_filter',
  jailbreak: 'content_filter',
  failed: 'error',
};

const normalizeFinishReason = memoizeByString((reason) => {
  const normalized = reason.toLowerCase().replaceAll('-', '_');
  return Object.hasOwn(FINISH_REASONS, normalized)
    ? (FINISH_REASONS[normalized] ?? normalized)
    : normalized;
});

/**
 * Maps `reason` to a semantic-conventions value. The field is required, so the default is
 * `unknown`.
 */
export function toFinishReason(reason: unknown): string {
  return typeof reason === 'string' && reason !== '' ? normalizeFinishReason(reason) : 'unknown';
}
