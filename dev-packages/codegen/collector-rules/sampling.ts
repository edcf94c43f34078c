import { formatEnvReference } from './ottl.ts';

/** Spans and log records use this same condition, so both are sampled for the same trace ids. */
export function buildIsSampledCondition(id: string): string {
  const percent = formatEnvReference('SPANGLASS_SAMPLE_PERCENT', 100);
  return `ParseInt(Substring(XXH3(${id}), 0, 4), 16) < Double(${percent}) * 655.36`;
}

export const SAMPLE_RATE_POLICY: object = {
  name: 'share',
  type: 'ottl_condition',
  ottl_condition: { error_mode: 'ignore', span: [buildIsSampledCondition('span.trace_id.string')] },
};
