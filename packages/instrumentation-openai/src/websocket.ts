// Traces `ResponsesWS` by wrapping its methods, since an added 'error' listener would suppress the
// SDK's unhandled rejection.
import { context } from '@opentelemetry/api';
import {
  resolveEndpoint,
  type Failure,
  type Interceptor,
  reportInternalError,
  runSafely,
  getSharedState,
  wrapMethod,
} from '@spanglass/core';
import { isObject, getNestedProperty, parseArguments } from '@spanglass/protocols';
import { INSTRUMENTATION_NAME } from './name.ts';
import { type ServerEvent, type Turn, TurnTracker } from './websocket-turns.ts';

interface Socket {
  on(event: 'close', listener: (code: number) => void): unknown;
}

interface Connection {
  socket: Socket;
  _client?: { baseURL?: string };
  client?: { baseURL?: string };
}

interface ConnectionState {
  turns: TurnTracker;
  sockets: WeakSet<object>;
  /** The turn whose `send()` is running. */
  sendingTurn?: Turn;
  isClosing?: boolean;
  /** The socket's last error, which is the cause of the following close. */
  lastSocketError?: unknown;
}

const statesByConnection = getSharedState(
  'openai.connections',
  () => new WeakMap<object, ConnectionState>(),
);

function createCloseFailure(
  { isClosing, lastSocketError: cause }: ConnectionState,
  code: unknown,
): Failure {
  const error = {
    name: 'WebSocketClosed',
    message: 'The connection closed before the response ended.',
    code: getNestedProperty(cause, ['code']) ?? code,
  };
  return { kind: isClosing ? 'cancelled' : 'error', error };
}

/** `send()` returns no promise, so a rejection is thrown synchronously. */
function startTurnOrThrow({ turns }: ConnectionState, event: unknown): Turn | undefined {
  if (!isObject(event)) return undefined;
  const turn = runSafely(() => turns.startTurn(event, context.active()));
  if (turn && 'rejection' in turn) throw turn.rejection;
  return turn;
}

function sendWithinTurn(
  turn: Turn | undefined,
  state: ConnectionState,
  send: () => unknown,
): unknown {
  const previousTurn = state.sendingTurn;
  state.sendingTurn = turn;
  try {
    return send();
  } catch (error) {
    state.turns.failTurns((candidate) => candidate === turn, { kind: 'error', error });
    throw error;
  } finally {
    state.sendingTurn = previousTurn;
  }
}

/** A session's lanes, `sendRaw()` and the SDK's send queue all call `socket.send()` directly. */
function patchSocket(socket: Socket, state: ConnectionState): void {
  const { turns, sockets } = state;
  if (!socket || sockets.has(socket)) return;
  sockets.add(socket);
  socket.on('close', (code) =>
    turns.failTurns((turn) => turn.socket === socket, createCloseFailure(state, code)),
  );
  wrapMethod(INSTRUMENTATION_NAME, socket, 'send', (original, self, parameters) => {
    const [data] = parameters;
    const mayBeCreateEvent = typeof data === 'string' && data.includes('"response.create"');
    let turn = state.sendingTurn ?? (mayBeCreateEvent ? turns.nextQueuedTurn : undefined);
    if (!turn && mayBeCreateEvent) turn = startTurnOrThrow(state, parseArguments(data));
    if (turn) turn.socket = socket;
    return sendWithinTurn(turn, state, () => original.apply(self, parameters));
  });
}

function trackConnection(connection: Connection, socket = connection.socket): ConnectionState {
  let state = statesByConnection.get(connection);
  if (!state) {
    const client = connection._client ?? connection.client;
    state = {
      turns: new TurnTracker(resolveEndpoint(client?.baseURL, INSTRUMENTATION_NAME)),
      sockets: new WeakSet(),
    };
    statesByConnection.set(connection, state);
  }
  patchSocket(socket, state);
  return state;
}

/** Creates an interceptor that calls `hook` before the original method. */
const createBeforeHook =
  (hook: (state: ConnectionState, parameters: unknown[]) => void): Interceptor =>
  (original, self, parameters) => {
    runSafely(() => hook(trackConnection(self as Connection), parameters));
    return original.apply(self, parameters);
  };

const INTERCEPTORS: Record<string, Interceptor> = {
  send(original, self, parameters) {
    const state = runSafely(() => trackConnection(self as Connection));
    const send = (): unknown => original.apply(self, parameters);
    return state ? sendWithinTurn(startTurnOrThrow(state, parameters[0]), state, send) : send();
  },
  // Hot path: the SDK calls `_emit` twice for each server event.
  _emit(original, self, parameters) {
    const name = parameters[0];
    const state = (name === 'event' || name === 'close') && statesByConnection.get(self as object);
    try {
      if (state && name === 'close')
        state.turns.failTurns(() => true, createCloseFailure(state, parameters[1]));
      else if (state)
        state.turns.handleServerEvent(parameters[1] as ServerEvent, (self as Connection).socket);
    } catch (error) {
      reportInternalError(error);
    }
    return original.apply(self, parameters);
  },
  _onError: createBeforeHook((state, [event, message, cause]) => {
    const { sendingTurn, turns } = state;
    if (event) return;
    // The SDK reports a failed send through `_onError` instead of throwing.
    if (sendingTurn)
      turns.failTurns((turn) => turn === sendingTurn, {
        kind: 'error',
        error: { name: 'WebSocketError', message },
      });
    else state.lastSocketError = cause;
  }),
  close: createBeforeHook((state) => (state.isClosing = true)),
  _createSocket(original, self, parameters) {
    const socket = original.apply(self, parameters);
    runSafely(() => trackConnection(self as Connection, socket as Socket));
    return socket;
  },
};

/** `target` is the module, the `ResponsesWS` class or a connection. */
export function patchWebSocket(target: unknown): boolean {
  const root = getNestedProperty(target, ['ResponsesWS']) ?? target;
  const isClass = typeof root === 'function';
  const prototype: unknown = isClass
    ? root.prototype
    : isObject(root) && Object.getPrototypeOf(root);
  const isResponsesWebSocket = isClass
    ? root !== target || root.name.includes('ResponsesWS')
    : String(getNestedProperty(root, ['url', 'pathname'])).endsWith('/responses');
  if (!isResponsesWebSocket || !getNestedProperty(prototype, ['_emit'])) return false;
  const patchResults = Object.entries(INTERCEPTORS).map(([method, intercept]) =>
    wrapMethod(INSTRUMENTATION_NAME, prototype, method, intercept),
  );
  if (!isClass) trackConnection(root as Connection);
  return patchResults[0] === true;
}
