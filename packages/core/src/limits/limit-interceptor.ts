import { context as contextApi, type Context } from '@opentelemetry/api';
import { type CallInterceptor, registerCallInterceptor } from '../runtime/call-interceptors.ts';
import { getRunContext, type AgentScope, resolveParentContext } from '../runtime/operation.ts';
import { runSafely, warnOnce } from '../runtime/warnings.ts';
import type { LimitExceededError } from './limit-error.ts';
import { setLimitAttributes, type RunGuard } from './run-guard.ts';

/** An agent with its own guard and those of its ancestors. */
export interface GuardedAgent extends AgentScope {
  readonly guards: readonly RunGuard[];
}

const getAgentGuards = (agentScope: AgentScope | undefined): readonly RunGuard[] =>
  (agentScope as GuardedAgent | undefined)?.guards ?? [];

const getGuards = (context: Context): readonly RunGuard[] =>
  getAgentGuards(getRunContext(resolveParentContext(context))?.agentScope);

/** Returns the error of the outermost agent that a limit has stopped. */
const findLimitError = (guards: readonly RunGuard[]): LimitExceededError | undefined =>
  guards.findLast(({ error }) => error)?.error;

const limitInterceptor: CallInterceptor = {
  beforeModelCall(parent, isContinuation) {
    const guards = getGuards(parent);
    if (!isContinuation && !findLimitError(guards))
      for (const guard of guards) runSafely(() => guard.beforeModelCall());
    return findLimitError(guards);
  },

  onModelCallStart(parent) {
    for (const guard of getGuards(parent)) guard.modelCallCount += 1;
  },

  beforeToolCall({ operation, name, arguments: toolArguments, cannotReject }) {
    const guards = getAgentGuards(operation.parent?.agentScope);
    if (!findLimitError(guards))
      for (const guard of guards) runSafely(() => guard.beforeToolCall(name, toolArguments));
    const error = findLimitError(guards);
    if (error && !cannotReject) setLimitAttributes(operation, error);
    return error;
  },

  getAbortError: (context) => findLimitError(getGuards(context)),
};

/** Called for each agent that has limits, so a process without limits has no per-call overhead. */
export function enableLimits(): void {
  registerCallInterceptor('limits', () => limitInterceptor);
}

/** Warns if no context manager is registered, because calls read their limits from the context. */
export function warnIfLimitsUnenforced(agentContext: Context): void {
  if (contextApi.with(agentContext, () => contextApi.active() === agentContext)) return;
  warnOnce(
    'limits-unenforced',
    'Limits cannot count or reject calls, because Spanglass is not registered or OTEL_SDK_DISABLED is set. Start with --import spanglass/register. To send nothing, set OTEL_TRACES_EXPORTER, OTEL_METRICS_EXPORTER and OTEL_LOGS_EXPORTER to none.',
  );
}
