import { context } from '@opentelemetry/api';
import {
  getActiveModelCall,
  enabledInstrumentors,
  resolveEndpoint,
  getReplacementTransport,
  type Instrumentor,
  type ModelCall,
  performAttempt,
  rejectOnNextTurn,
  runSafely,
  getSharedState,
  startModelCall,
  wrapMethod,
} from '@spanglass/core';
import { asId, isObject, getNestedProperty } from '@spanglass/protocols';
import {
  converseApi,
  converseStreamApi,
  type ModelBodyFormat,
  createInvocation,
  type InvokeOutput,
} from '@spanglass/protocols/bedrock';
import { Attr } from '@spanglass/semconv';
import { sendWithFetch } from './send-with-fetch.ts';

const INSTRUMENTATION_NAME = 'bedrock';
const PROVIDER = 'aws.bedrock';

interface HandlerResult {
  output: InvokeOutput & { stream?: unknown };
  response?: { statusCode: number; headers?: Record<string, string> };
}

type Handler = (args: { input: object }) => Promise<HandlerResult>;
type Middleware = (next: Handler, details: CommandDetails) => Handler;

interface CommandDetails {
  commandName?: string;
  endpointV2?: { url?: URL };
}

interface Client {
  middlewareStack: { add(middleware: Middleware, options: object): void };
  /** The handler cache of the `cacheMiddleware` option. */
  handlers?: unknown;
}

interface TracedCommand {
  api: ModelBodyFormat;
  request: object;
  parseOutput?(output: InvokeOutput, headers: Record<string, string> | undefined): unknown;
}

const state = getSharedState('bedrock', () => ({
  clients: new WeakSet<object>(),
  /** Abort signals by command input, since middleware does not receive the options of `send()`. */
  signals: new WeakMap<object, AbortSignal | undefined>(),
}));

function resolveCommand(name: string | undefined, input: object): TracedCommand | undefined {
  switch (name) {
    case 'ConverseCommand':
      return { api: converseApi, request: input } as TracedCommand;
    case 'ConverseStreamCommand':
      return { api: converseStreamApi, request: input } as TracedCommand;
    case 'InvokeModelCommand':
      return createInvocation(input, false) as TracedCommand;
    case 'InvokeModelWithResponseStreamCommand':
      return createInvocation(input, true) as TracedCommand;
    default:
      return undefined;
  }
}

/**
 * Records the endpoint, which the SDK resolves after the call starts, and the request id of
 * `outcome`, a result or an error.
 */
function recordRequestMetadata(call: ModelCall, details: CommandDetails, outcome: unknown): void {
  call.setEndpoint(resolveEndpoint(details.endpointV2?.url?.origin, PROVIDER));
  call.operation.attributes[Attr.providerRequestId] = asId(
    getNestedProperty(outcome, ['$metadata', 'requestId']),
  );
}

function recordCommandOutput(
  call: ModelCall,
  command: TracedCommand,
  { output, response }: HandlerResult,
): void {
  const parsedOutput = command.parseOutput?.(output, response?.headers) ?? output;
  const stream = call.isStreaming && (output.stream ?? output.body);
  if (stream) call.observeResponseStream(stream as AsyncIterable<unknown>);
  else call.endWithResponse(parsedOutput);
}

const traceCalls: Middleware = (next, details) => (args) => {
  const command =
    enabledInstrumentors.has(INSTRUMENTATION_NAME) &&
    runSafely(() => resolveCommand(details.commandName, args.input));
  if (!command) return next(args);
  const call = startModelCall(
    command.api,
    command.request as never,
    { provider: PROVIDER },
    { signal: state.signals.get(args.input) },
  );
  if (!call) return next(args);
  if (call.rejection) return rejectOnNextTurn(call.rejection);
  return context.with(call.context, next, undefined, args).then(
    (handlerResult) => {
      runSafely(() => {
        recordRequestMetadata(call, details, handlerResult.output);
        recordCommandOutput(call, command, handlerResult);
      });
      return handlerResult;
    },
    (error: unknown) => {
      runSafely(() => recordRequestMetadata(call, details, error));
      call.endWithError(error);
      throw error;
    },
  );
};

const traceAttempts: Middleware = (next) => (args) => {
  const call = getActiveModelCall();
  if (!call) return next(args);
  const transport = getReplacementTransport();
  return performAttempt(
    call,
    () => (transport ? (sendWithFetch(transport, args) as Promise<HandlerResult>) : next(args)),
    ({ response }) => ({ status: response?.statusCode as number }),
  );
};

function addMiddleware(client: Client): void {
  if (state.clients.has(client)) return;
  state.clients.add(client);
  const { middlewareStack: stack } = client;
  // Clients can share a middleware stack, so `override` replaces an entry with the same name.
  stack.add(traceCalls, {
    name: 'spanglassCall',
    step: 'initialize',
    priority: 'high',
    override: true,
  });
  stack.add(traceAttempts, {
    name: 'spanglassAttempt',
    step: 'deserialize',
    priority: 'low',
    override: true,
  });
  delete client.handlers;
}

/** `target` is the module, a client or a client class. */
function getClientPrototype(target: unknown): unknown {
  if (getNestedProperty(target, ['config', 'serviceId']) === 'Bedrock Runtime')
    return Object.getPrototypeOf(target);
  const isClass = typeof target === 'function' && /^_?BedrockRuntime/.test(target.name);
  return getNestedProperty(target, isClass ? ['prototype'] : ['BedrockRuntimeClient', 'prototype']);
}

const patchBedrock = (target: unknown): boolean =>
  wrapMethod(
    INSTRUMENTATION_NAME,
    getClientPrototype(target),
    'send',
    (original, self, parameters) => {
      runSafely(() => {
        addMiddleware(self as Client);
        const input = getNestedProperty(parameters[0], ['input']);
        const signal = getNestedProperty(parameters[1], ['abortSignal']);
        // The SDK also accepts a legacy signal type without `addEventListener()`.
        if (isObject(input))
          state.signals.set(input, signal instanceof AbortSignal ? signal : undefined);
      });
      return original.apply(self, parameters);
    },
  );

export const bedrockInstrumentor: Instrumentor = {
  name: INSTRUMENTATION_NAME,
  supportedVersions: { '@aws-sdk/client-bedrock-runtime': '>=3.587.0' },
  modules: [
    {
      packageName: '@aws-sdk/client-bedrock-runtime',
      files: ['dist-cjs/index.js'],
      patch: patchBedrock,
    },
  ],
  instrument: patchBedrock,
};
