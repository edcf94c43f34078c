import { setImmediate as nextTurn, setTimeout as sleep } from 'node:timers/promises';
import type { Span } from '@opentelemetry/api';
import {
  type Call,
  type CallStep,
  type Case,
  formatStepLabel,
  getCallKind,
  getCallName,
  type ModelStep,
} from '@spanglass/analysis/cases';
import {
  getActiveModelCall,
  type CallInterceptor,
  type Operation,
  type PinnedProviders,
  type Substitute,
} from '@spanglass/core';
import { tryRead } from '@spanglass/protocols';
import { findFormat } from '@spanglass/protocols/encode';
import { Attr } from '@spanglass/semconv';
import {
  canEncodeResponse,
  createRecordedResponse,
  createRejectionResponse,
  readRequest,
  usesRemoteTools,
} from './model-response.ts';
import { formatValue, StepMatcher } from './step-matcher.ts';
import { rebuildError } from './recorded-error.ts';
import { ReplayError, type ReplayOptions } from './replay-options.ts';
import { withConnectionFilter } from './connection-filter.ts';
import { createSpanCollector, type SpanCollector } from './span-collector.ts';

/** After this many rejections, tool calls never settle, which stops a loop that catches them. */
const MAX_REJECTIONS = 100;

const asText = (value: unknown): string => (typeof value === 'string' ? value : '');

function toCallStep({ attributes }: Operation, callArguments: unknown): CallStep {
  const operation = asText(attributes[Attr.operationName]);
  if (operation === 'retrieval')
    return { retrieval: asText(attributes[Attr.dataSourceId]), arguments: callArguments };
  if (!operation.endsWith('_memory'))
    return { tool: asText(attributes[Attr.toolName]), arguments: callArguments };
  const memory = asText(attributes[Attr.memoryStoreId]);
  return { memory, operation: operation.replace('_memory', ''), arguments: callArguments };
}

/** The interceptor of one replay: it supplies the tool results and the provider responses. */
export class ReplaySession implements CallInterceptor {
  readonly isLive: boolean;
  readonly spanCollector: SpanCollector = createSpanCollector();
  readonly providers: PinnedProviders = this.spanCollector.providers;
  readonly stepMatcher: StepMatcher;
  readonly calls: Call[] = [];
  /** The recorded step of each model call, reused for all of its HTTP attempts. */
  readonly modelSteps: Map<Span, ModelStep> = new Map();
  /** The first rejection. All later calls are rejected with it. */
  failure: ReplayError | undefined;
  onFailure: ((failure: ReplayError) => void) | undefined;
  private readonly rootAgentName: string | undefined;
  private readonly options: ReplayOptions;
  /** The addresses of live model calls. Their connections can stay in use after the call ends. */
  private readonly providerAddresses = new Set<string>();
  private rejectionCount = 0;

  constructor({ steps, recorded }: Pick<Case, 'steps' | 'recorded'>, options: ReplayOptions) {
    this.isLive = options.model === 'live';
    this.stepMatcher = new StepMatcher(steps, this.isLive);
    this.rootAgentName = recorded?.agent;
    this.options = options;
  }

  get isOffline(): boolean {
    return !this.isLive;
  }

  beforeUninterceptableCall(description: string): ReplayError {
    return this.rejectCall(`A replay cannot intercept ${description}, so it was not run.`);
  }

  /** Fails the replay, even if the application catches the returned error. */
  rejectCall(reason: string): ReplayError {
    const rejection = (this.failure ??= new ReplayError(reason));
    this.onFailure?.(rejection);
    return rejection;
  }

  private rejectDivergence(detail: string): ReplayError {
    return this.rejectCall(
      `The replay diverged from the recording ${this.stepMatcher.positionText}: ${detail}`,
    );
  }

  private exceedsRejectionLimit(): boolean {
    return this.failure !== undefined && ++this.rejectionCount > MAX_REJECTIONS;
  }

  private async simulateDelay(
    durationMs: number | undefined,
    signal?: AbortSignal | null,
  ): Promise<void> {
    const delay =
      this.options.delays && durationMs
        ? sleep(durationMs, undefined, { signal: signal ?? undefined })
        : nextTurn();
    await delay.catch(() => {});
    signal?.throwIfAborted();
  }

  substituteResult(operation: Operation, callArguments: unknown): Substitute {
    const requestedStep = toCallStep(operation, callArguments);
    const step = this.stepMatcher.takeCall(requestedStep);
    const call: Call = {
      kind: getCallKind(requestedStep),
      name: getCallName(requestedStep),
      // A copy, because the application may change the arguments in place.
      arguments: tryRead(() => structuredClone(callArguments)) ?? callArguments,
      failed: step?.error !== undefined,
      sideEffect: step?.sideEffect === true || operation.attributes[Attr.toolSideEffect] === true,
    };
    this.calls.push(call);
    // The lookup is lazy, because a call that its framework rejects needs no result.
    const getResult = (): unknown => {
      if (this.failure) throw this.failure;
      if (step?.error) throw rebuildError(step.error, this.options.errors);
      if (step && !step.missing)
        return step.result === undefined ? undefined : JSON.parse(JSON.stringify(step.result));
      return this.callFallback(requestedStep, step !== undefined);
    };
    const resolveResult = (): Promise<unknown> =>
      (this.exceedsRejectionLimit() ? new Promise(() => {}) : this.simulateDelay(step?.ms))
        .then(getResult)
        .catch((error: unknown) => {
          call.failed = true;
          throw error;
        });
    return { isSynchronous: step?.sync === true, getResult, resolveResult };
  }

  private callFallback(requestedStep: CallStep, hasStep: boolean): unknown {
    const { fallbacks = {} } = this.options;
    const name = getCallName(requestedStep);
    const argumentsText =
      requestedStep.arguments === undefined ? '' : ` with ${formatValue(requestedStep.arguments)}`;
    const callDescription = `${formatStepLabel(requestedStep)} was called${argumentsText}`;
    if (!Object.hasOwn(fallbacks, name)) {
      const reason = hasStep ? 'its result was not captured' : 'it has no unused recorded step';
      throw this.rejectDivergence(
        `${callDescription}, and ${reason}. It was not run. Add a result to the case, or a function to the option "fallbacks".`,
      );
    }
    if (!hasStep)
      this.stepMatcher.departures.push({
        message: `${this.stepMatcher.positionText}: ${callDescription}, and its fallback returned the result`,
      });
    return fallbacks[name]!(requestedStep.arguments as never);
  }

  /**
   * Returns the error for a blocked connection, or `undefined` for an allowed or live model one.
   */
  readonly filterConnection = (host: string, port?: number): Error | undefined => {
    const address = port ? `${host}:${port}` : host;
    const isListed = (addresses: readonly string[] = []): boolean =>
      addresses.includes(address) || addresses.includes(host);
    const isModelCall = getActiveModelCall() !== undefined;
    if (isModelCall && this.isLive) this.providerAddresses.add(address);
    if (this.providerAddresses.has(address) || (!isModelCall && isListed(this.options.allow)))
      return undefined;
    if (isListed(this.options.ignore))
      return new ReplayError(`The replay blocked a connection to ${address}.`);
    return this.rejectDivergence(
      isModelCall
        ? `a model call to ${address} used a transport or format that a replay cannot intercept. Nothing was sent. Configure its client with a static API key and the global fetch, or replay with the option model: "live".`
        : `the code tried to connect to ${address}, and nothing was sent. If that is a model call, pass its client to instrument(). Otherwise, wrap it in tool() and record the run again, or add the host to the option "allow".`,
    );
  };

  async sendRequest(
    originalFetch: typeof fetch,
    ...[input, init]: Parameters<typeof fetch>
  ): Promise<Response> {
    const url = new URL(input instanceof Request ? input.url : input);
    const operation = getActiveModelCall()?.operation;
    if (operation && findFormat(url.href)) {
      const request = await readRequest(
        new Request(input instanceof Request ? input.clone() : input, init),
      );
      if (this.isLive && usesRemoteTools(request))
        this.rejectCall(
          'A live model call names an MCP server, whose tools the provider would run. Nothing was sent.',
        );
      if (this.failure || (!this.isLive && canEncodeResponse(request))) {
        const step = this.failure ? undefined : this.resolveModelStep(operation);
        await this.simulateDelay(step?.ms, init?.signal);
        return step
          ? createRecordedResponse(step, request, this.spanCollector.spans.size)
          : createRejectionResponse(this.failure!);
      }
    }
    const port = Number(url.port) || (url.protocol === 'http:' ? 80 : 443);
    const rejection = url.hostname
      ? this.filterConnection(url.hostname.replace(/^\[|\]$/g, ''), port)
      : undefined;
    if (!rejection) return withConnectionFilter(undefined, () => originalFetch(input, init));
    await this.simulateDelay(undefined);
    if (findFormat(url.href)) return createRejectionResponse(rejection);
    throw rejection;
  }

  private resolveModelStep({ span, attributes }: Operation): ModelStep | undefined {
    const cachedStep = this.modelSteps.get(span);
    if (cachedStep) return cachedStep;
    const operation = attributes[Attr.operationName];
    const agent = asText(attributes[Attr.agentName]);
    const requestedStep: ModelStep = {
      model: asText(attributes[Attr.requestModel]),
      operation:
        operation === 'embeddings' || operation === 'fetch_response' ? operation : undefined,
      agent: (agent !== this.rootAgentName && agent) || undefined,
      promptHash: asText(attributes[Attr.systemHash]) || undefined,
    };
    const step = this.stepMatcher.takeModel(requestedStep);
    if (step) this.modelSteps.set(span, step);
    else
      this.rejectDivergence(
        `${formatStepLabel(requestedStep)} was called, and it has no unused recorded step. Nothing was sent. Add a step to the case, or replay with the option model: "live".`,
      );
    return step;
  }
}
