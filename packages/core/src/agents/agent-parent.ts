// Selects the parent of an `agent()` call. A timer, pool or queue retains the context of the run that
// created it, so the active context alone cannot distinguish that run's work from an unrelated job.
import { type Context, trace } from '@opentelemetry/api';
import { Attr } from '@spanglass/semconv';
import { asIdentity, asLabel, getIdText } from '../runtime/attribute-values.ts';
import { detachFromAgent, getRunContext, setRunContext } from '../runtime/operation.ts';
import { type AgentOptions, type AgentRun, getNearestAgent } from './agent-run.ts';

/** The exported ids are compared too, because an id from `withContext()` has no original text. */
function namesDifferentUser(userId: unknown, agent: AgentRun): boolean {
  const userIdText = getIdText(userId);
  if (userIdText === undefined || userIdText === agent.userIdText) return false;
  const exportedId = asIdentity(userIdText);
  return exportedId === undefined || exportedId !== agent.operation.attributes[Attr.userId];
}

function namesDifferentConversationOrTask(options: AgentOptions, agent: AgentRun): boolean {
  return (['conversationId', 'taskId'] as const).some((key) => {
    const id = asIdentity(options[key]);
    const enclosingId = agent.operation.attributes[Attr[key]];
    return id !== undefined && enclosingId !== undefined && id !== enclosingId;
  });
}

/** Whether `agent(name, options)` is nested in `agent`, the nearest agent of `context`. */
function isNestedAgent(
  name: string,
  options: AgentOptions,
  agent: AgentRun,
  context: Context,
): boolean {
  if (!agent.isFinished) return true;
  if (namesDifferentUser(options.userId, agent)) return false;
  // A tool or loop that is still running may delegate to an agent with its own task or conversation.
  const operation = getRunContext(context)?.operation;
  const isInOpenChild = operation !== agent.operation && operation?.ended === false;
  if (isInOpenChild || agent.guard?.isCallbackRunning) return true;
  if (namesDifferentConversationOrTask(options, agent)) return false;

  // A nested agent normally has another name and inherits `userId`. The next job repeats them.
  const repeatsName = asLabel(name) === agent.operation.attributes[Attr.agentName];
  const repeatsUser = getIdText(options.userId) !== undefined;
  if (agent.operation.ended)
    return !repeatsName && !repeatsUser && agent.mayHaveRemainingWork && agent.acceptsWork('call');
  if (agent.mayFeedStream) return true;
  if (repeatsName) return false;
  const isIdle = agent.pendingWork.isWaiting && !agent.followsNestedAgent;
  const hasApplicationSpan = trace.getSpan(context) !== operation?.span;
  return !isIdle || !(repeatsUser || hasApplicationSpan);
}

/** Returns `context` without the enclosing agents that `agent(name, options)` is not part of. */
export function resolveAgentParent(name: string, options: AgentOptions, context: Context): Context {
  const agent = getNearestAgent(context);
  if (!agent || isNestedAgent(name, options, agent, context)) return context;
  const parentContext = detachFromAgent(context, agent);
  if (getNearestAgent(parentContext)) return resolveAgentParent(name, options, parentContext);
  // What remains can be the run of `withContext()`, which belongs to the user of `agent`.
  return namesDifferentUser(options.userId, agent)
    ? setRunContext(parentContext, { inheritedAttributes: {} })
    : parentContext;
}
