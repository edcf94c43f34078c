import {
  context as contextApi,
  type Context,
  createContextKey,
  type SpanKind,
} from '@opentelemetry/api';
import { asId, isObject, tryRead, omitUndefined } from '@spanglass/protocols';
import { describeValue, isJsonEqual } from '@spanglass/redaction';
import { Attr, EventName, Metric, type ToolStatus } from '@spanglass/semconv';
import {
  type InterceptedToolCall,
  runInterceptors,
  type Substitute,
} from '../runtime/call-interceptors.ts';
import { getErrorType, type Failure, isError } from '../runtime/failure.ts';
import { getRunContext, Operation, type OperationOwner } from '../runtime/operation.ts';
import { emitEvent } from '../runtime/providers.ts';
import { pickMetricAttributes, recordMetric } from '../runtime/record-metric.ts';
import { getPolicy } from '../runtime/settings.ts';
import { asAuditValue, asIdentity, asLabel } from '../runtime/attribute-values.ts';
import { runSafely } from '../runtime/warnings.ts';
import { getParentAgent } from './agent-run.ts';
import { matchesSchema } from './matches-schema.ts';
import type { ResultListener } from './observe-result.ts';
import type { ToolRequest } from './tool-call-history.ts';
import {
  declareToolName,
  getExportedToolName,
  markToolNameUnknown,
  isUnknownToolFailure,
} from './tool-names.ts';

export interface ToolCallOptions {
  name: string;
  arguments: unknown;
  /** The framework does not expose the arguments, so no argument attributes are recorded. */
  argumentsHidden?: boolean;
  /** The layer that traces the call: `api` for `tool()`, else an instrumentor's name. */
  source: string;
  callId?: string;
  description?: string;
  type?: string;
  schema?: unknown;
  /** The validation result, if the framework has validated the arguments. */
  argumentsValid?: boolean;
  /** `arguments` is unmodified model output, so it never matches a request with other arguments. */
  hasModelArguments?: boolean;
  sideEffect?: boolean;
  audit?: { actor?: unknown; action?: unknown; resource?: unknown };
  replaces?: string;
  /** The call is only recorded, so no interceptor runs. */
  isRecordOnly?: boolean;
  /** Interceptors see the call, but its framework offers no way to reject it. */
  cannotReject?: boolean;
  parent?: Context;
  kind?: SpanKind;
  /** Replaces `execute_tool` in the span name. */
  spanNamePrefix?: string;
  /** An enclosing layer may add a prefix to `name`, as frameworks do for MCP tools. */
  mayBePrefixed?: boolean;
  /** The remote caller traces this call, so the span has no operation name and is not counted. */
  isCountedByCaller?: boolean;
  signal?: AbortSignal;
}

/** The handle through which one layer ends a tool call. No method throws. */
export interface ToolHandle extends ResultListener {
  /** Ends the span of a call whose tool function did not run. */
  skip(status: 'skipped' | 'pending'): void;
}

const METRIC_KEYS = [
  Attr.toolName,
  Attr.toolType,
  Attr.agentName,
  Attr.feature,
  Attr.toolStatus,
  Attr.errorType,
];
const MAX_HASHED_FIELDS = 32;
// Field names are exported with content capture off, and any other key may be user data.
const FIELD_NAME = /^[\p{L}\d_$.-]{1,64}$/u;

// A call that its caller cancels has no result, and is not a tool failure.
const STATUS_BY_FAILURE_KIND = {
  error: 'failed',
  timeout: 'timed_out',
  cancelled: 'skipped',
  paused: 'pending',
} as const;

/** A key that the JSON Schema `parameters` does not list was written by the model, and is left out. */
function hashArgumentFields(toolArguments: unknown, parameters: unknown): string | undefined {
  if (!isObject(toolArguments)) return undefined;
  const { privacy } = getPolicy();
  const properties = isObject(parameters) ? (parameters.properties ?? {}) : undefined;
  const fields = Object.keys(toolArguments)
    .filter((key) => (isObject(properties) ? Object.hasOwn(properties, key) : FIELD_NAME.test(key)))
    .slice(0, MAX_HASHED_FIELDS);
  return JSON.stringify(
    Object.fromEntries(
      fields.map((field) => [asLabel(field), privacy.computeKeyedHash(toolArguments[field])]),
    ),
  );
}

class ToolCall implements OperationOwner, ToolHandle {
  readonly role = 'tool';
  readonly operation: Operation;
  readonly signal: AbortSignal | undefined;
  readonly name: string;
  readonly toolArguments: unknown;
  readonly sources: string[];
  rejection: Error | undefined;
  readonly isSubstitutable: boolean = false;
  readonly substitute: Substitute | undefined;
  private readonly isCounted: boolean;
  private readonly spanNamePrefix: string;
  private request: ToolRequest | undefined;

  constructor(options: ToolCallOptions, name: string, parent: Context) {
    this.name = name;
    this.toolArguments = options.arguments ?? {};
    this.sources = [options.source];
    this.signal = options.signal;
    this.isCounted = !options.isCountedByCaller;
    this.spanNamePrefix = options.spanNamePrefix ?? 'execute_tool';
    const exportedName = getExportedToolName(name);
    this.operation = new Operation(this, {
      name: `${this.spanNamePrefix} ${exportedName}`,
      attributes: {
        [Attr.operationName]: this.isCounted ? 'execute_tool' : undefined,
        [Attr.toolName]: exportedName,
        [Attr.toolType]: 'function',
      },
      kind: options.kind,
      parent,
    });
    if (this.isCounted) getParentAgent(this.operation)?.unfinishedTools.openCalls.add(this);
    runSafely(() => {
      if (!options.argumentsHidden) this.recordArguments(options);
      this.recordToolMetadata(options);
    });
    if (options.isRecordOnly) return;
    const { operation } = this;
    const call: InterceptedToolCall = {
      operation,
      name,
      arguments: options.argumentsHidden ? undefined : this.toolArguments,
      cannotReject: options.cannotReject === true,
    };
    const rejection = runInterceptors((interceptor) => interceptor.beforeToolCall?.(call));
    if (rejection && !call.cannotReject) {
      this.rejection = rejection;
      this.skip('skipped');
      return;
    }
    this.isSubstitutable = true;
    this.substitute = runInterceptors((interceptor) =>
      interceptor.substituteResult?.(operation, call.arguments),
    );
  }

  private recordArguments({ callId, schema, hasModelArguments }: ToolCallOptions): void {
    const { operation, name, toolArguments } = this;
    const { attributes } = operation;
    const toolHistory = this.isCounted ? getParentAgent(operation)?.toolHistory : undefined;
    const previousAttempt = toolHistory?.takeFailure(name, toolArguments);
    const request =
      toolHistory?.takeExactRequest(name, toolArguments, callId) ??
      previousAttempt?.request ??
      (hasModelArguments ? undefined : toolHistory?.takeOldestRequest(name));
    this.request = request;
    attributes[Attr.toolAttempt] = (previousAttempt?.attempt ?? 0) + 1;
    if (previousAttempt) {
      attributes[Attr.toolRetryReason] = previousAttempt.reason;
      attributes[Attr.toolRetryWait] = (operation.startedAt - previousAttempt.endedAt) / 1000;
    }
    const definition = request?.getOfferedTools().find((tool) => tool.name === request.name);
    if (request) {
      this.setCallId(request.id);
      attributes[Attr.toolArgumentsMatch] = isJsonEqual(request.arguments, toolArguments);
      if (!schema)
        attributes[Attr.toolArgumentsValid] = matchesSchema(toolArguments, definition?.parameters);
    }
    const { privacy } = getPolicy();
    const hash = privacy.computeKeyedHash(toolArguments);
    attributes[Attr.toolArgumentsHash] = hash;
    if (hash && !this.hasUnknownName)
      attributes[Attr.toolArgumentHashes] = tryRead(() =>
        hashArgumentFields(toolArguments, definition?.parameters),
      );
    if (operation.capturesContent)
      operation.captureContent(Attr.toolArguments, privacy.captureJson(toolArguments));
  }

  private get hasUnknownName(): boolean {
    return getExportedToolName(this.name) !== this.name;
  }

  /** Some providers build the id from the tool's name, as in `functions.search:0`. */
  private setCallId(id: string | undefined): void {
    const isText = /\s/.test(id ?? '') || (this.hasUnknownName && id?.includes(this.name));
    this.operation.attributes[Attr.toolCallId] = isText ? undefined : asId(id);
  }

  /** Called by each layer that traces the call, with the metadata that it has. */
  recordToolMetadata({
    callId,
    type,
    schema,
    argumentsValid,
    description,
    sideEffect,
    audit,
    replaces,
    arguments: toolArguments,
  }: ToolCallOptions): void {
    const { operation } = this;
    const { attributes } = operation;
    if (callId) this.setCallId(callId);
    if (type) attributes[Attr.toolType] = asLabel(type);
    if (replaces) attributes[Attr.toolReplaces] = asLabel(replaces);
    if (schema) attributes[Attr.toolArgumentsValid] = matchesSchema(toolArguments ?? {}, schema);
    if (argumentsValid !== undefined) attributes[Attr.toolArgumentsValid] = argumentsValid;
    if (description && operation.capturesContent)
      operation.captureContent(Attr.toolDescription, getPolicy().privacy.captureText(description));
    attributes[Attr.toolSideEffect] ||= sideEffect;
    if (!sideEffect) return;
    attributes[Attr.auditActor] =
      audit?.actor === undefined ? attributes[Attr.userId] : asIdentity(audit.actor);
    attributes[Attr.auditAction] = asAuditValue(audit?.action) ?? attributes[Attr.toolName];
    attributes[Attr.auditResource] = asAuditValue(audit?.resource);
  }

  onReturn(value: unknown): void {
    this.end('completed', undefined, { value });
  }

  onOpaqueReturn(): void {
    this.end('completed');
  }

  onFailure(failure: Failure): void {
    this.end(STATUS_BY_FAILURE_KIND[failure.kind], failure);
  }

  skip(status: 'skipped' | 'pending'): void {
    this.end(status);
  }

  abandon(endTimeMs: number): void {
    this.end('pending', { kind: 'cancelled', error: undefined }, undefined, endTimeMs);
  }

  private end(
    status: ToolStatus,
    failure?: Failure,
    result?: { value: unknown },
    endTimeMs?: number,
  ): void {
    const { operation } = this;
    const { attributes, startedAt } = operation;
    const recordSummary = (endedAt: number): void => {
      attributes[Attr.toolStatus] = status;
      if (failure && isUnknownToolFailure(failure, this.name)) markToolNameUnknown(this.name);
      const exportedName = getExportedToolName(this.name);
      if (exportedName !== attributes[Attr.toolName]) {
        attributes[Attr.toolName] = exportedName;
        operation.updateName(`${this.spanNamePrefix} ${exportedName}`);
      }
      // An interrupted call may have had its side effect, so it is also audited.
      const hasStarted = status === 'completed' || failure !== undefined;
      if (this.isCounted) {
        this.updateAgentTotals(status, failure, endedAt);
        const labels = pickMetricAttributes(attributes, METRIC_KEYS);
        recordMetric(Metric.toolCalls, 1, labels);
        if (hasStarted) recordMetric(Metric.toolDuration, (endedAt - startedAt) / 1000, labels);
      }
      if (this.isSubstitutable && operation.capturesContent)
        attributes[Attr.toolTracedBy] = this.sources;
      if (result) this.recordResult(result.value);
      if (hasStarted && attributes[Attr.toolSideEffect]) {
        emitEvent(
          EventName.audit,
          omitUndefined(attributes),
          operation.context,
          endedAt,
          isError(failure),
        );
      }
    };
    operation.end(failure, recordSummary, endTimeMs);
  }

  private updateAgentTotals(
    status: ToolStatus,
    failure: Failure | undefined,
    endedAt: number,
  ): void {
    const { operation, name, request } = this;
    const agent = getParentAgent(operation);
    if (!agent) return;
    const { unfinishedTools } = agent;
    unfinishedTools.openCalls.delete(this);
    if (failure?.kind === 'cancelled')
      unfinishedTools.abortedSpanId = operation.span.spanContext().spanId;
    if (status === 'completed' || isError(failure)) agent.directToolCallCount += 1;
    for (const { totals } of agent.agentChain) {
      totals.addToolStatus(name, status);
      totals.addToolInterval(operation.startedAt, endedAt);
    }
    const attempt = operation.attributes[Attr.toolAttempt];
    if (!failure || !isError(failure) || typeof attempt !== 'number') return;
    agent.toolHistory.addFailure({
      name,
      arguments: this.toolArguments,
      attempt,
      reason: getErrorType(failure),
      endedAt,
      request,
    });
  }

  private recordResult(value: unknown): void {
    const { operation } = this;
    const { size, shape, empty } = describeValue(value);
    operation.attributes[Attr.toolResultSize] = size;
    operation.attributes[Attr.toolResultShape] = shape;
    operation.attributes[Attr.toolResultEmpty] = empty;
    if (value !== undefined && operation.capturesContent)
      operation.captureContent(Attr.toolResult, getPolicy().privacy.captureJson(value));
  }
}

const TOOL_BATCH_KEY = createContextKey('spanglass.v1.tool-batch');

/**
 * Returns the context for a function that runs all of `calls`, so that inner layers can join them.
 */
export const withToolBatch = (parent: Context, calls: ToolHandle[]): Context =>
  parent.setValue(
    TOOL_BATCH_KEY,
    calls.map(({ operation }) => operation),
  );

const toUnderscoreSuffix = (name: string): string => `_${name.replace(/\W/g, '_')}`;

/** Most frameworks pass a parsed copy of the arguments to the function that `tool()` wraps. */
const hasCopiedArguments = (
  { source, arguments: toolArguments }: ToolCallOptions,
  call: ToolCall,
): boolean =>
  source === 'api' &&
  isObject(toolArguments) &&
  Object.keys(toolArguments).length > 0 &&
  isJsonEqual(toolArguments, call.toolArguments);

/**
 * Returns the open call that another layer (a framework, `tool()` or MCP) started for this tool.
 */
function findEnclosingCall(
  options: ToolCallOptions,
  name: string,
  parent: Context,
): ToolCall | undefined {
  const batch = (parent.getValue(TOOL_BATCH_KEY) ?? []) as Operation[];
  let nameMatch: ToolCall | undefined;
  let argumentsMatch: ToolCall | undefined;
  const nearestOperation = getRunContext(parent)?.operation;
  for (const candidate of [nearestOperation, ...batch]) {
    if (candidate?.owner.role !== 'tool' || candidate.ended) continue;
    const call = candidate.owner as ToolCall;
    if (call.sources.includes(options.source)) continue;
    if (isObject(options.arguments) && options.arguments === call.toolArguments) return call;
    const isPrefixed =
      options.mayBePrefixed && toUnderscoreSuffix(call.name).endsWith(toUnderscoreSuffix(name));
    if (call.name === name || isPrefixed) nameMatch ??= call;
    else if (candidate === nearestOperation && hasCopiedArguments(options, call))
      argumentsMatch = call;
  }
  return nameMatch ?? argumentsMatch;
}

function joinToolCall(call: ToolCall, options: ToolCallOptions): ToolHandle {
  call.sources.push(options.source);
  call.recordToolMetadata(options);
  // The outer layer records the result. It may convert an error to a result, so failures are
  // recorded here.
  return {
    operation: call.operation,
    signal: options.signal,
    substitute: call.substitute,
    onReturn() {},
    onOpaqueReturn() {},
    onFailure: (failure) => call.onFailure(failure),
    skip: (status) => call.skip(status),
  };
}

/** Returns undefined after an internal error, and the caller continues without telemetry. */
export function startToolCall(options: ToolCallOptions): ToolHandle | undefined {
  return runSafely(() => {
    const name = asLabel(options.name) ?? 'tool';
    // Only a tool that exists has a description.
    if (options.description) declareToolName(options.name);
    const parent = options.parent ?? contextApi.active();
    const enclosingCall = findEnclosingCall(options, name, parent);
    return enclosingCall
      ? joinToolCall(enclosingCall, options)
      : new ToolCall(options, name, parent);
  });
}
