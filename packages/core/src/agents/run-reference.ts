import {
  type Attributes,
  context,
  type Context,
  isSpanContextValid,
  ROOT_CONTEXT,
  trace,
  TraceFlags,
} from '@opentelemetry/api';
import { Attr } from '@spanglass/semconv';
import { getRunContext } from '../runtime/operation.ts';
import { asLabel } from '../runtime/attribute-values.ts';
import { getNearestAgent, type AgentRun } from './agent-run.ts';

/**
 * Identifies a run for a later `feedback()` call. It is JSON-serializable, and only `id` is
 * required.
 */
export interface RunReference {
  /** The id of the run. */
  readonly id: string;
  /** With `spanId`, links a score to the run's trace. */
  readonly traceId?: string | undefined;
  /** The id of the run's root span. */
  readonly spanId?: string | undefined;
  /** The agent name, for the attributes of the score's metrics. */
  readonly agent?: string | undefined;
  /** The agent version, for the attributes of the score's metrics. */
  readonly version?: string | undefined;
  /** The product feature, for the attributes of the score's metrics. */
  readonly feature?: string | undefined;
  /** The run's `userId` was dropped for lack of a hash key, so its scores have no content. */
  readonly userIdDropped?: true | undefined;
}

function readRunReference(attributes: Attributes): RunReference {
  const getAttribute = (key: string): string | undefined => attributes[key] as string | undefined;
  return {
    id: getAttribute(Attr.runId) ?? '',
    agent: getAttribute(Attr.agentName),
    version: getAttribute(Attr.agentVersion),
    feature: getAttribute(Attr.feature),
    ...(attributes[Attr.userIdDropped] === true && { userIdDropped: true }),
  };
}

/** Creates a reference from the outermost ancestor of `agent` in this process. */
export function createRunReference(agent: AgentRun): RunReference {
  const { attributes, span: spanContext } = (agent.agentChain.at(-1) ?? agent).operation;
  const { traceId, spanId } = spanContext.spanContext();
  return { ...readRunReference(attributes), traceId, spanId };
}

/**
 * Returns a reference to `run`, or by default to the active run. Outside a run, its id is empty.
 */
export function resolveRun(run: RunReference | string | undefined): RunReference {
  if (run !== undefined) return typeof run === 'string' ? { id: run } : run;
  const activeContext = context.active();
  const agent = getNearestAgent(activeContext);
  if (agent) return createRunReference(agent);
  const { traceId, spanId } = trace.getSpanContext(activeContext) ?? {};
  return {
    ...readRunReference(getRunContext(activeContext)?.inheritedAttributes ?? {}),
    traceId,
    spanId,
  };
}

/** A reference is external input, so its values are sanitized like the options of `agent()`. */
export function toRunAttributes(run: RunReference): Attributes {
  return {
    [Attr.runId]: asLabel(run.id),
    [Attr.agentName]: asLabel(run.agent),
    [Attr.agentVersion]: asLabel(run.version),
    [Attr.feature]: asLabel(run.feature),
  };
}

/** Returns the run's trace context. The active context may belong to an unrelated request. */
export function toTraceContext({ traceId = '', spanId = '' }: RunReference): Context {
  const spanContext = { traceId, spanId, traceFlags: TraceFlags.SAMPLED, isRemote: true };
  return isSpanContextValid(spanContext)
    ? trace.setSpanContext(ROOT_CONTEXT, spanContext)
    : ROOT_CONTEXT;
}
