import {
  type Attributes,
  context as contextApi,
  type Context,
  createContextKey,
  type Span,
  SpanKind,
  SpanStatusCode,
  trace,
} from '@opentelemetry/api';
import { tryRead, omitUndefined } from '@spanglass/protocols';
import type { CapturedContent } from '@spanglass/redaction';
import { Attr, EventName } from '@spanglass/semconv';
import type { Substitute } from './call-interceptors.ts';
import { type FailedStep, MAX_FAILED_STEPS, findOriginSpanId } from './error-origin.ts';
import { describeError, type Failure, isError } from './failure.ts';
import { markIdle, openOperations } from './open-operations.ts';
import { emitEvent, getTracer } from './providers.ts';
import { getPolicy } from './settings.ts';
import { getSharedState } from './shared-state.ts';
import { reportInternalError } from './warnings.ts';

/** `agent` is the agent or loop of an SDK or framework. */
export type WorkKind = 'call' | 'agent';

/** The agent that an operation belongs to, which stays open until the operation has ended. */
export interface AgentScope {
  readonly operation: Operation;
  /**
   * Whether work of `workKind` that starts after the callback has returned belongs to this agent.
   */
  acceptsWork(workKind: WorkKind): boolean;
  onOperationStart(): void;
  onOperationEnd(endedAt: number): void;
}

/** The run state in an OpenTelemetry context, set by a local operation or by `withContext()`. */
export interface RunContext {
  /** The ids of the run and the nearest agent, which every descendant span inherits. */
  inheritedAttributes: Attributes;
  agentScope?: AgentScope;
  operation?: Operation;
}

const RUN_CONTEXT_KEY = createContextKey('spanglass.v1.frame');

export const getRunContext = (context: Context): RunContext | undefined =>
  context.getValue(RUN_CONTEXT_KEY) as RunContext | undefined;
export const setRunContext = (context: Context, runContext: RunContext): Context =>
  context.setValue(RUN_CONTEXT_KEY, runContext);

/** Returns `context` with the run state and span that were active when `agentScope` started. */
export function detachFromAgent(context: Context, agentScope: AgentScope): Context {
  const { parentContext } = agentScope.operation;
  const detachedContext = context.setValue(RUN_CONTEXT_KEY, getRunContext(parentContext));
  // A span that the application has started since then stays the parent.
  if (trace.getSpan(context) !== getRunContext(context)?.operation?.span) return detachedContext;
  const span = trace.getSpan(parentContext);
  return span ? trace.setSpan(detachedContext, span) : trace.deleteSpan(detachedContext);
}

/**
 * Returns the parent context for new work, without the runs that have ended. A timer, pool or queue
 * retains the context of the run that created it, and would otherwise apply that run's id, user and
 * limits to unrelated work.
 */
export function resolveParentContext(context: Context, workKind: WorkKind = 'call'): Context {
  const { agentScope, operation } = getRunContext(context) ?? {};
  if (!agentScope || !operation?.ended || agentScope.acceptsWork(workKind)) return context;
  return resolveParentContext(detachFromAgent(context, agentScope), workKind);
}

/** The model call, tool call, agent or step that ends an operation. */
export interface OperationOwner {
  readonly role: 'model' | 'tool' | 'agent' | 'step';
  /** True for a framework's model call whose span has not been transferred to an SDK call. */
  readonly awaitsSdkCall?: boolean;
  readonly substitute?: Substitute;
  abandon(timeMs: number): void;
  /** Called by `flush()`. Ends the operation if it is only waiting for deferred work. */
  stopWaiting?(): void;
}

export interface OperationOptions {
  name: string;
  attributes: Attributes;
  kind?: SpanKind;
  parent?: Context;
  /** For an agent: the run context of its children, instead of the parent's. */
  childRunContext?: Omit<RunContext, 'operation'>;
}

const endingState = getSharedState<{ operation?: Operation | undefined }>(
  'ending-operation',
  () => ({}),
);

/** For a span processor's `onEnd`: returns the operation that is ending `span`, if any. */
export const getEndingOperation = (span: unknown): Operation | undefined =>
  endingState.operation?.span === span ? endingState.operation : undefined;

/** Manages the lifecycle of one span. All times are `performance.now()` values. */
export class Operation {
  readonly span: Span;
  /** The context for the work inside this operation. */
  readonly context: Context;
  readonly parentContext: Context;
  readonly parent: RunContext | undefined;
  readonly startedAt: number;
  /**
   * Converts a `performance.now()` value to epoch milliseconds. The SDK's start times are integer
   * milliseconds, which would lose the order of short spans, so all operations under one root share
   * its offset.
   */
  readonly clockOffsetMs: number;
  private currentAttributes: Attributes;
  content: Attributes | undefined;
  /**
   * The span name and `exception` event that Spanglass set. Other code can also modify the span.
   */
  name: string;
  exception: Attributes | undefined;
  readonly owner: OperationOwner;
  /** Set while the operation waits for the application instead of the provider. */
  idleSince: number | undefined;
  ended = false;
  protected failedSteps: FailedStep[] | undefined;
  /**
   * True for a loop that advances only when the application reads. It is idle between its calls.
   */
  isDrivenByReader = false;
  /** A cleanup callback, which also runs if the operation is abandoned. */
  onEnded: (() => void) | undefined;
  private openChildCount = 0;
  /** The operation whose `Attr.runSpanCount` includes this span. */
  private readonly spanCounter: Operation;
  private spanCount = 0;

  constructor(owner: OperationOwner, options: OperationOptions) {
    const { name, kind = SpanKind.INTERNAL, childRunContext } = options;
    const parent = resolveParentContext(options.parent ?? contextApi.active());
    this.owner = owner;
    this.name = name;
    this.parentContext = parent;
    this.parent = getRunContext(parent);
    const inheritedAttributes =
      childRunContext?.inheritedAttributes ?? this.parent?.inheritedAttributes;
    this.currentAttributes = inheritedAttributes
      ? Object.assign(options.attributes, inheritedAttributes)
      : options.attributes;
    this.startedAt = performance.now();
    this.clockOffsetMs = this.parent?.operation?.clockOffsetMs ?? Date.now() - this.startedAt;
    const startTime = this.startedAt + this.clockOffsetMs;
    this.span = getTracer().startSpan(
      name,
      { kind, startTime, attributes: this.attributes },
      parent,
    );
    this.context = setRunContext(trace.setSpan(parent, this.span), {
      inheritedAttributes: inheritedAttributes ?? {},
      agentScope: childRunContext?.agentScope ?? this.parent?.agentScope,
      operation: this,
    });
    this.spanCounter = this.findSpanCounter();
    this.spanCounter.spanCount += 1;
    this.parent?.agentScope?.onOperationStart();
    this.parent?.operation?.updateChildCount(1, this.startedAt);
    openOperations.add(this);
  }

  /** Normally the run's root. A late span, or the first one in another process, counts itself. */
  private findSpanCounter(): Operation {
    const counter = this.parent?.operation?.spanCounter;
    const isSameRun = counter?.attributes[Attr.runId] === this.attributes[Attr.runId];
    return counter && isSameRun && !counter.ended ? counter : this;
  }

  protected updateChildCount(change: 1 | -1, timeMs: number): void {
    this.openChildCount += change;
    if (!this.isDrivenByReader || this.ended) return;
    if (this.openChildCount === 0) markIdle(this, timeMs);
    else this.idleSince = undefined;
  }

  updateName(name: string): void {
    this.name = name;
    this.span.updateName(name);
  }

  /** The attributes recorded so far. `end()` copies them to the span. */
  get attributes(): Attributes {
    return this.currentAttributes;
  }

  /** Renames the open span, and replaces all that was recorded for it except the run's attributes. */
  restart(name: string, attributes: Attributes): void {
    this.currentAttributes = Object.assign(attributes, this.parent?.inheritedAttributes);
    this.content = this.idleSince = undefined;
    this.span.updateName(name);
  }

  get hasFailedSteps(): boolean {
    return this.failedSteps !== undefined;
  }

  /** `delete-user` finds content by the user's id, so a run that lost the id exports none. */
  private get isUserIdDropped(): boolean {
    return this.attributes[Attr.userIdDropped] === true;
  }

  get capturesContent(): boolean {
    if (this.isUserIdDropped) return false;
    const { isContentEnabled: content, contentInEvents } = getPolicy();
    return content && (contentInEvents || this.span.isRecording());
  }

  /** Stores content under the attribute `key`. Call it only if `capturesContent` is true. */
  captureContent(key: string, capturedContent: CapturedContent): void {
    (this.content ??= {})[key] = capturedContent.text;
    if (capturedContent.truncated) this.attributes[Attr.contentTruncated] = true;
  }

  /**
   * Ends the span. Later calls do nothing. `recordSummary` adds the final attributes and records
   * metrics, and the span ends even if it throws. `endedAt` defaults to the current time.
   */
  end(
    failure: Failure | undefined,
    recordSummary: (endedAt: number) => void,
    endedAt?: number,
  ): void {
    if (this.ended) return;
    this.ended = true;
    openOperations.delete(this);
    const timeMs = endedAt ?? performance.now();
    if (this.spanCounter === this && this.attributes[Attr.runId] !== undefined)
      this.attributes[Attr.runSpanCount] = this.spanCount;
    try {
      if (failure && isError(failure)) this.recordError(failure, timeMs);
      recordSummary(timeMs);
    } catch (error) {
      reportInternalError(error);
    }
    try {
      this.span.setAttributes(this.attributes);
      if (this.content) this.exportContent(this.content, timeMs);
      endingState.operation = this;
      this.span.end(timeMs + this.clockOffsetMs);
    } catch (error) {
      reportInternalError(error);
    }
    endingState.operation = this.content = this.exception = this.failedSteps = undefined;
    this.onEnded?.();
    this.parent?.operation?.updateChildCount(-1, timeMs);
    this.parent?.agentScope?.onOperationEnd(timeMs);
  }

  private recordErrorOrigin(error: unknown): void {
    const { failedSteps } = this;
    const originSpanId = failedSteps && tryRead(() => findOriginSpanId(error, failedSteps));
    if (originSpanId) this.attributes[Attr.errorOrigin] = originSpanId;
    const parentOperation = this.parent?.operation;
    if (!parentOperation || parentOperation.ended) return;
    const failedStep = { error, spanId: originSpanId ?? this.span.spanContext().spanId };
    if ((parentOperation.failedSteps ??= []).push(failedStep) > MAX_FAILED_STEPS)
      parentOperation.failedSteps.shift();
  }

  private recordError(failure: Failure, timeMs: number): void {
    this.recordErrorOrigin(failure.error);
    const { attributes, exception, message } = describeError(failure);
    const { privacy, settings, contentOnSpans, contentInEvents } = getPolicy();
    Object.assign(this.attributes, omitUndefined(attributes));
    if (message !== undefined && !this.isUserIdDropped) {
      if (contentOnSpans || settings.content?.errorMessages) {
        exception[Attr.exceptionMessage] = privacy.captureText(message).text;
      } else if (contentInEvents) {
        this.captureContent(Attr.exceptionMessage, privacy.captureText(message));
      }
    }
    // Backends retain the status longer than content, so it never includes the error message.
    this.span.setStatus({
      code: SpanStatusCode.ERROR,
      message: String(attributes[Attr.errorType]),
    });
    this.exception = exception;
    this.span.addEvent(EventName.exception, omitUndefined(exception), timeMs + this.clockOffsetMs);
  }

  private exportContent(content: Attributes, timeMs: number): void {
    const { contentOnSpans, contentInEvents } = getPolicy();
    if (contentOnSpans) this.span.setAttributes(content);
    if (!contentInEvents) return;
    const name =
      this.owner.role === 'model' ? EventName.inferenceDetails : EventName.operationDetails;
    emitEvent(name, omitUndefined({ ...this.attributes, ...content }), this.context, timeMs);
  }
}
