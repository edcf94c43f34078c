// Formats findings for the CLI and the web UI. The results contain unescaped captured text.
import type { Cause, CauseKind, Pattern, Anomaly } from './result.ts';

const CAUSE_TITLES: Record<CauseKind, (subject: string) => string> = {
  tool_error: (tool) => `${tool} threw an error`,
  tool_timeout: (tool) => `${tool} timed out`,
  invalid_arguments: (tool) => `${tool} was given invalid arguments`,
  provider_error: (model) => `${model} failed at the provider`,
  rate_limit: (model) => `${model} was rate limited`,
  context_overflow: (model) => `${model} ran out of context`,
  cut_off: (model) => `${model} was cut off at its token cap`,
  loop: (tool) => `${tool} was called in a loop`,
  limit: (limit) => `The ${limit} limit stopped the run`,
  guardrail: (guardrail) => `${guardrail} blocked the run`,
  crash: () => 'The process ended before the run did',
  application_error: (agent) => `${agent} failed in its own code`,
};

export function formatCauseTitle({ kind, subject }: Pick<Cause, 'kind' | 'subject'>): string {
  return CAUSE_TITLES[kind](subject ?? 'The application');
}

const HASH_LENGTH = 8;
const abbreviateHash = (hash: string): string => `#${hash.slice(-HASH_LENGTH)}`;

/** Example: `warehouse = "eu-west" in look_up_order`. */
export function describePattern(pattern: Pattern, formatTime: (iso: string) => string): string {
  const { factor, subject, field, value, valueText } = pattern;
  switch (factor) {
    case 'argument':
      return `${field ?? 'argument'} = ${valueText ?? abbreviateHash(value)} in ${subject}`;
    case 'answering_model':
      return `answered by ${value}`;
    case 'agent_version':
      return `agent version ${value}`;
    case 'prompt_version':
      return `system prompt ${abbreviateHash(value)} for ${subject}`;
    case 'tools_version':
      return `tool definitions ${abbreviateHash(value)} for ${subject}`;
    case 'policy_version':
      return `policy version ${value} of ${subject}`;
    case 'input':
      return `the same input (${abbreviateHash(value)})`;
    case 'time_window': {
      const [from = '', to = ''] = value.split('/').map(formatTime);
      const day = from.slice(0, from.indexOf(' ') + 1);
      if (from === to) return `started at ${from}`;
      return `started from ${from} to ${/^\d{4}-/.test(day) ? to.replace(day, '') : to}`;
    }
    default:
      return `${factor} ${value}`;
  }
}

export const ANOMALY_TITLES: Record<Anomaly['kind'], string> = {
  marked_bad: 'Marked bad in review',
  silent_failure: 'Silent failure',
  side_effect_after_failure: 'Side effect after a failure',
  detour: 'Detour',
  polluted_context: 'Polluted context',
  wrong_tool_choice: 'Wrong tool choice',
  drift: 'Drift',
};
