import { isPromise } from 'node:util/types';
import { type Attributes, context as contextApi, type Context, SpanKind } from '@opentelemetry/api';
import { computeCacheSavings, createPriceTable, priceCall } from '@spanglass/pricing';
import {
  asId,
  asModel,
  type Endpoint,
  isObject,
  type ModelApi,
  type RequestMetadata,
  type ResponseMetadata,
  getTotalUsage,
} from '@spanglass/protocols';
import { computeShortHash } from '@spanglass/redaction';
import { Attr, type Message, Metric } from '@spanglass/semconv';
import { getParentAgent } from '../agents/agent-run.ts';
import { checkRequestedToolName, getExportedToolName } from '../agents/tool-names.ts';
import type { ApiPromiseListener } from '../runtime/api-promise.ts';
import { runInterceptors } from '../runtime/call-interceptors.ts';
import { type Failure, classifyError } from '../runtime/failure.ts';
import {
  observeStream,
  type StreamListener,
  type StreamOptions,
} from '../runtime/observe-stream.ts';
import { recordObservedText } from '../runtime/observed-text.ts';
import { markIdle } from '../runtime/open-operations.ts';
import { getRunContext, Operation, type OperationOwner } from '../runtime/operation.ts';
import { recordMetric } from '../runtime/record-metric.ts';
import { memoizeByPolicy, getPolicy } from '../runtime/settings.ts';
import { asIdentity, asLabel } from '../runtime/attribute-values.ts';
import { reportInternalError, runSafely } from '../runtime/warnings.ts';
import { type Attempt, recordAttempts } from './attempts.ts';
import { deduplicateUsage } from './background-usage.ts';
import { resolveEndpoint } from './endpoint.ts';
import {
  captureRequest,
  captureResponse,
  captureStopSequences,
  findFirstUserMessage,
  getMessageText,
  getToolDefinitions,
} from './model-content.ts';
import { pickCallMetricAttributes, recordModelMetrics } from './model-metrics.ts';
import { setProtocolAttributes } from './protocol-attributes.ts';
import { subscribeToRequestOrigins } from './request-origins.ts';
import { setUsageAttributes } from './usage-attributes.ts';

export interface ModelCallOptions {
  /** For a framework's call: the span is transferred to an instrumented SDK call in `context`. */
  isFallback?: boolean;
  parent?: Context;
  signal?: AbortSignal | null;
  /** The call is sent regardless of interceptors, so `beforeModelCall` is not called. */
  cannotReject?: boolean;
}

/** A call that an interceptor has rejected. It has no span, and must not be sent. */
export interface RejectedCall {
  readonly rejection: Error;
}

/** Why a response was not read to its end. */
type IncompleteReason = 'cancelled' | 'abandoned' | 'raw';

const getPriceTable = memoizeByPolicy(({ settings }) => createPriceTable(settings.prices));

const MAX_LISTED_TOOLS = 64;
// A first read that starts after `LATE_READ_MS` and resolves within `BUFFERED_READ_MS` returned a
// buffered chunk.
const LATE_READ_MS = 100;
const BUFFERED_READ_MS = 20;

/** One call to a model, from any SDK. No method throws. */
export class ModelCall implements OperationOwner, StreamListener<unknown>, ApiPromiseListener {
  readonly role = 'model';
  readonly operation: Operation;
  readonly attempts: Attempt[] = [];
  declare readonly rejection?: undefined;
  private readonly isFallback: boolean;
  /** The SDK call that this framework call has transferred its span to. */
  private successor: ModelCall | undefined;
  readonly signal: AbortSignal | null | undefined;
  readonly isStreaming: boolean;
  private readonly api: ModelApi<unknown, unknown, unknown>;
  /** Unmasked, for the price lookup only. */
  private readonly requestedModels: unknown[];
  private endpoint: Endpoint;
  private recordDeferredRequest: (() => void) | undefined;
  private tools: readonly unknown[] | undefined;
  private response: unknown;
  private streamReadyAt: number | undefined;
  private lastChunkAt: number | undefined;
  /** Set while every chunk since `suspendReading()` was already buffered. */
  private lastUnbufferedChunkAt: number | undefined;
  private chunkMetricAttributes: Attributes | undefined;

  constructor(
    api: ModelApi<unknown, unknown, unknown>,
    request: unknown,
    endpoint: Endpoint,
    options: ModelCallOptions,
  ) {
    const metadata = runSafely(() => api.readRequest(request)) ?? { model: undefined };
    this.api = api;
    this.requestedModels = [metadata.model, metadata.fullModelName];
    this.endpoint = endpoint;
    this.isFallback = options.isFallback === true;
    this.signal = options.signal;
    this.isStreaming = metadata.stream === true;
    this.tools = metadata.tools?.length ? metadata.tools : undefined;
    this.operation = this.acquireOperation(
      asModel(metadata.model),
      options.parent ?? contextApi.active(),
    );
    recordObservedText(metadata.system);
    runSafely(() => recordObservedText(api.getInputItems?.(request), true));
    const recordRequest = (): void => runSafely(() => this.recordRequest(request, metadata));
    // An SDK call that receives the span records its own request.
    if (this.isFallback) this.recordDeferredRequest = recordRequest;
    else recordRequest();
    if (this.isFallback && !endpoint.address) subscribeToRequestOrigins(setActiveCallEndpoint);
  }

  /**
   * Sets the endpoint of a framework's call, whose `url` is known only after the request is sent.
   */
  setEndpointFromUrl(url: unknown): void {
    if (!this.isFallback || this.isSuperseded) return;
    const endpoint = runSafely(() => resolveEndpoint(url, this.endpoint.provider));
    if (endpoint?.address) this.setEndpoint(endpoint);
  }

  /**
   * True once the span has been transferred to an SDK call. The methods of this call then do
   * nothing.
   */
  get isSuperseded(): boolean {
    return this.successor !== undefined;
  }

  /** The call that records the span: this one, or its last successor. */
  get activeCall(): ModelCall {
    return this.successor?.activeCall ?? this;
  }

  get awaitsSdkCall(): boolean {
    return this.activeCall.isFallback;
  }

  /** Lets `successor` record this framework call's span, under its own name and attributes. */
  protected transferSpan(successor: ModelCall, name: string, attributes: Attributes): Operation {
    this.successor = successor;
    this.recordDeferredRequest = this.tools = undefined;
    this.operation.restart(name, attributes);
    return this.operation;
  }

  /** The context to make the call in. */
  get context(): Context {
    return this.operation.context;
  }

  /**
   * Reuses the span of an enclosing framework call, or starts one, so that each call has one span.
   */
  private acquireOperation(model: string | undefined, parent: Context): Operation {
    const name = model ? `${this.api.operation} ${model}` : this.api.operation;
    const attributes: Attributes = {
      [Attr.operationName]: this.api.operation,
      [Attr.providerName]: this.endpoint.provider,
      [Attr.requestModel]: model,
      [Attr.serverAddress]: this.endpoint.address,
      [Attr.serverPort]: this.endpoint.port,
    };
    const enclosingCall = getModelCall(parent);
    if (enclosingCall?.isFallback && !enclosingCall.operation.ended)
      return enclosingCall.transferSpan(this, name, attributes);
    if (this.api.operation !== 'fetch_response')
      runInterceptors((interceptor) => interceptor.onModelCallStart?.(parent));
    return new Operation(this, {
      name,
      attributes,
      kind: SpanKind.CLIENT,
      // A framework's retry or second batch is a sibling of the first call, not its child.
      parent: enclosingCall?.operation.parentContext ?? parent,
    });
  }

  private recordRequest(request: unknown, metadata: RequestMetadata): void {
    const { operation, api } = this;
    const { attributes } = operation;
    setProtocolAttributes(attributes, metadata.attributes);
    const stopSequences = metadata.attributes?.[Attr.requestStopSequences];
    if (stopSequences && operation.capturesContent)
      captureStopSequences(operation, stopSequences as string[]);
    if (metadata.conversationId)
      attributes[Attr.conversationId] ??= asIdentity(metadata.conversationId);
    if (this.isStreaming) attributes[Attr.requestStream] = true;
    if (metadata.system) attributes[Attr.systemHash] = computeShortHash(metadata.system);
    if (this.tools) attributes[Attr.toolsHash] = computeShortHash(this.tools);
    if (api.getInputItems && api.operation !== 'embeddings')
      getParentAgent(operation)?.setDefaultInput(() => findFirstUserMessage(api, request));
    if (operation.capturesContent) captureRequest(operation, api, request, this.tools);
  }

  /** Sets the endpoint, for an SDK that resolves its host during the call. */
  setEndpoint(endpoint: Endpoint): void {
    const { attributes } = this.operation;
    this.endpoint = endpoint;
    attributes[Attr.providerName] = endpoint.provider;
    attributes[Attr.serverAddress] = endpoint.address;
    attributes[Attr.serverPort] = endpoint.port;
  }

  /** Ends the span with a complete `response`. `endedAt` defaults to the current time. */
  endWithResponse(response: unknown, endedAt?: number): void {
    this.response = response;
    this.end(undefined, undefined, endedAt);
  }

  /**
   * Ends the span with the response or stream that `result` resolves to. The caller must return the
   * derived promise instead of `result`.
   */
  observeResult<Result>(result: Result): Result {
    // A framework's generator calls the SDK only when it is read.
    const options = this.isFallback ? { context: this.context } : undefined;
    const onResult = <Value>(value: Value): Value => {
      if (isObject(value) && Symbol.asyncIterator in value)
        this.observeResponseStream(value as unknown as AsyncIterable<unknown>, options);
      else this.endWithResponse(value);
      return value;
    };
    if (!isPromise(result)) return onResult(result);
    return result.then(onResult, (error: unknown) => {
      this.endWithError(error);
      throw error;
    }) as Result;
  }

  /**
   * Ends the span with `error`. `response` is the partial response, if it did not arrive as chunks.
   */
  endWithError(error: unknown, response: unknown = this.response): void {
    this.response = response;
    this.onFailure(classifyError(error, this.signal));
  }

  /** Ends the span when `stream` completes, is cancelled, or stays unread for `unreadTimeoutMs`. */
  observeResponseStream(
    stream: AsyncIterable<unknown>,
    options: StreamOptions = {},
    readyAt: number = performance.now(),
  ): void {
    if (this.isSuperseded) return;
    this.streamReadyAt = readyAt;
    runSafely(() => observeStream(stream, this, { callerSignal: this.signal, ...options }));
  }

  /** Starts the `unreadTimeoutMs` of a stream that the instrumentation observes itself. */
  waitForReader(readyAt: number): void {
    this.streamReadyAt = readyAt;
    markIdle(this.operation, readyAt);
  }

  /**
   * Reports that the SDK runs a tool before its next read, which does not count toward
   * `unreadTimeoutMs`. If all remaining chunks are buffered by then, the span ends at the time of
   * the last chunk before the tool.
   */
  suspendReading(): void {
    this.operation.idleSince = undefined;
    this.lastUnbufferedChunkAt ??= this.lastChunkAt;
  }

  /**
   * Records a chunk. A push-based transport calls this directly, and `onDone()` after the last one.
   */
  onChunk(
    chunk: unknown,
    timeMs: number = performance.now(),
    firstReadAt = 0,
    lastReadAt: number = timeMs,
  ): void {
    if (this.isSuperseded) return;
    if (timeMs - lastReadAt >= BUFFERED_READ_MS) this.lastUnbufferedChunkAt = undefined;
    try {
      if (this.lastChunkAt === undefined) this.recordTimeToFirstChunk(timeMs, firstReadAt);
      else if (this.chunkMetricAttributes)
        recordMetric(
          Metric.timePerOutputChunk,
          (timeMs - this.lastChunkAt) / 1000,
          this.chunkMetricAttributes,
        );
      this.lastChunkAt = timeMs;
      if (isObject(chunk)) this.response = this.api.foldChunk?.(this.response, chunk);
    } catch (error) {
      reportInternalError(error);
    }
  }

  private recordTimeToFirstChunk(timeMs: number, firstReadAt: number): void {
    const { attributes, startedAt } = this.operation;
    const wasBuffered =
      firstReadAt - (this.streamReadyAt ?? timeMs) > LATE_READ_MS &&
      timeMs - firstReadAt < BUFFERED_READ_MS;
    if (!wasBuffered) attributes[Attr.timeToFirstChunk] = (timeMs - startedAt) / 1000;
    if (getPolicy().settings.chunkTiming)
      this.chunkMetricAttributes = pickCallMetricAttributes(attributes);
  }

  onDone(): void {
    this.end();
  }

  onFailure(failure: Failure): void {
    this.end(failure, failure.kind === 'cancelled' ? 'cancelled' : undefined);
  }

  /** Ends the span without usage, because the application reads the raw response body itself. */
  endWithRawResponse(): void {
    this.end(undefined, 'raw');
  }

  abandon(timeMs: number): void {
    this.activeCall.end(undefined, 'abandoned', timeMs);
  }

  private end(stopFailure?: Failure, incompleteReason?: IncompleteReason, endedAt?: number): void {
    const { operation, api, response } = this;
    if (operation.ended || this.isSuperseded) return;
    this.recordDeferredRequest?.();
    const hasResponse = isObject(response);
    const metadata =
      (hasResponse &&
        runSafely(() =>
          deduplicateUsage(
            api.readResponse(response, !stopFailure && !incompleteReason),
            api.operation,
          ),
        )) ||
      {};
    // A stream that is closed after its finish reason is complete.
    const isComplete = incompleteReason !== undefined && Boolean(metadata.finishReasons?.length);
    if (!isComplete) operation.attributes[Attr.incomplete] = incompleteReason;
    const failure = metadata.error
      ? classifyError(metadata.error)
      : isComplete
        ? undefined
        : stopFailure;
    const recordSummary = (timeMs: number): void => {
      const output = (hasResponse && runSafely(() => api.getOutputMessages?.(response))) || [];
      recordObservedText(output);
      this.recordResponse(metadata, output);
      this.recordUsage(metadata, output, failure, timeMs);
      if (hasResponse && operation.capturesContent) captureResponse(operation, response, output);
    };
    operation.end(
      failure,
      recordSummary,
      (failure ? undefined : this.lastUnbufferedChunkAt) ?? endedAt,
    );
    this.response = this.tools = this.recordDeferredRequest = undefined;
  }

  private recordResponse(metadata: ResponseMetadata, output: Message[]): void {
    const { attributes } = this.operation;
    setProtocolAttributes(attributes, metadata.attributes);
    if (metadata.id) attributes[Attr.responseId] = asId(metadata.id);
    attributes[Attr.responseModel] = asModel(metadata.model);
    attributes[Attr.serviceTier] = asLabel(metadata.serviceTier);
    if (metadata.finishReasons?.length)
      attributes[Attr.finishReasons] = metadata.finishReasons.map((reason) => asLabel(reason));
    const requestedToolNames: (string | undefined)[] = [];
    for (const { parts } of output) {
      for (const part of parts) {
        if (part.type !== 'tool_call' || !('name' in part)) continue;
        checkRequestedToolName(part.name, () => getToolDefinitions(this.api, this.tools));
        const name = asLabel(part.name);
        requestedToolNames.push(name && getExportedToolName(name));
      }
    }
    if (requestedToolNames.length > 0)
      attributes[Attr.requestedTools] = requestedToolNames.slice(0, MAX_LISTED_TOOLS);
    recordAttempts(this.operation, this.attempts);
  }

  private recordUsage(
    metadata: ResponseMetadata,
    output: Message[],
    failure: Failure | undefined,
    endedAt: number,
  ): void {
    const { operation, api, tools } = this;
    const { attributes, startedAt } = operation;
    const usage = getTotalUsage(metadata);
    if (usage) setUsageAttributes(attributes, usage);
    const models = [metadata.model, ...this.requestedModels];
    // Embeddings have 0 output tokens, whereas an undefined count would leave the call unpriced.
    const billedMetadata =
      api.operation === 'embeddings' ? { ...metadata, usage: { ...usage, output: 0 } } : metadata;
    const cost = runSafely(() => priceCall(billedMetadata, this.endpoint, models, getPriceTable()));
    attributes[Attr.cost] = cost?.usd;
    attributes[Attr.costSource] = cost?.source;
    attributes[Attr.cacheSavings] = runSafely(() =>
      computeCacheSavings(cost, billedMetadata, this.endpoint, models, getPriceTable()),
    );

    const isLookup = api.operation === 'fetch_response' && !usage;
    const isBillable =
      !isLookup && (usage !== undefined || attributes[Attr.httpStatus] === undefined);
    const durationSeconds =
      attributes[Attr.incomplete] === 'abandoned' ? undefined : (endedAt - startedAt) / 1000;
    recordModelMetrics(attributes, usage, durationSeconds, isBillable && !cost);
    getParentAgent(operation)?.addModelCall({
      startedAt,
      endedAt,
      failure,
      isCounted: !isLookup,
      isBillable,
      usage,
      cost: cost?.usd,
      model: attributes[Attr.responseModel] as string | undefined,
      output,
      outputText:
        api.operation === 'embeddings' || output.length === 0 ? undefined : getMessageText(output),
      getOfferedTools: () => getToolDefinitions(api, tools),
    });
  }
}

const setActiveCallEndpoint = (origin: string): void =>
  getActiveModelCall()?.setEndpointFromUrl(origin);

function getModelCall(context: Context): ModelCall | undefined {
  const owner = getRunContext(context)?.operation?.owner;
  return owner?.role === 'model' ? (owner as ModelCall).activeCall : undefined;
}

function findRejection(parent: Context): Error | undefined {
  const enclosingCall = getModelCall(parent);
  const isContinuation = enclosingCall?.awaitsSdkCall === true && !enclosingCall.operation.ended;
  return runInterceptors((interceptor) => interceptor.beforeModelCall?.(parent, isContinuation));
}

/**
 * Runs the interceptors, and starts the call unless one rejects it. `performCall()` handles each
 * kind of result. Returns undefined after an internal error, and the caller continues without
 * telemetry.
 */
export function startModelCall<Request, Response, Chunk>(
  api: ModelApi<Request, Response, Chunk>,
  request: Request,
  endpoint: Endpoint,
  options: ModelCallOptions = {},
): ModelCall | RejectedCall | undefined {
  return runSafely(() => {
    const mayBeRejected = !options.cannotReject && api.operation !== 'fetch_response';
    const rejection = mayBeRejected && findRejection(options.parent ?? contextApi.active());
    if (rejection) return { rejection };
    return new ModelCall(api as ModelApi<unknown, unknown, unknown>, request, endpoint, options);
  });
}

/** Returns the open model call of the active context. */
export function getActiveModelCall(): ModelCall | undefined {
  const call = getModelCall(contextApi.active());
  return call?.operation.ended ? undefined : call;
}
