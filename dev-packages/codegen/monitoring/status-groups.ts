// The status groups that both alerts and dashboards use.
import type { GuardrailDecision, ToolStatus } from '@spanglass/semconv';

export const FAILED_TOOL_STATUSES: ToolStatus[] = ['failed', 'timed_out'];
export const EXECUTED_TOOL_STATUSES: ToolStatus[] = ['completed', ...FAILED_TOOL_STATUSES];
export const INTERCEPTING_DECISIONS: GuardrailDecision[] = ['blocked', 'quarantined'];
