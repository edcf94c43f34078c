// One WebSocket multiplexes responses: sequentially within a `stream_id`, concurrently across them.
import { type Context, ROOT_CONTEXT } from '@opentelemetry/api';
import { type Failure, type ModelCall, type RejectedCall, startModelCall } from '@spanglass/core';
import type { Endpoint } from '@spanglass/protocols';
import { type ResponseEvent, responsesApi } from '@spanglass/protocols/openai';
import { Attr } from '@spanglass/semconv';

export interface ClientEvent {
  type?: string;
  stream_id?: string;
  previous_response_id?: string | null;
  input?: unknown;
  model?: string;
}

export interface ServerEvent extends ResponseEvent {
  stream_id?: string;
  status?: number;
  sequence_number?: number;
  response?: ResponseEvent['response'] & { previous_response_id?: string | null };
}

export interface Turn {
  call: ModelCall;
  streamId: string | undefined;
  /** The socket that sent the request. Undefined while the request is in the SDK's send queue. */
  socket?: object;
  hasResponseStarted?: boolean;
}

const TERMINAL_EVENT_PATTERN = /^response\.(completed|incomplete|failed|cancelled)$/;
const MAX_STEER_REQUESTS = 100;

/** Tracks the pending responses of one connection. */
export class TurnTracker {
  private openTurns: Turn[] = [];
  /**
   * `response.steer` requests by the id of the steered response. The server then starts a new
   * response without a `response.create`.
   */
  private readonly steerRequests = new Map<unknown, { startTurn: ClientEvent; parent: Context }>();
  private readonly endpoint: Endpoint;

  constructor(endpoint: Endpoint) {
    this.endpoint = endpoint;
  }

  startTurn(
    event: ClientEvent,
    parent: Context,
    cannotReject = false,
  ): Turn | RejectedCall | undefined {
    if (event.type === 'response.steer') {
      if (this.steerRequests.size >= MAX_STEER_REQUESTS)
        this.steerRequests.delete(this.steerRequests.keys().next().value);
      this.steerRequests.set(event.previous_response_id, { startTurn: event, parent });
    }
    if (event.type !== 'response.create') return undefined;
    const call = startModelCall(responsesApi, { ...event, stream: true } as never, this.endpoint, {
      parent,
      cannotReject,
    });
    if (!call || call.rejection) return call;
    call.operation.attributes[Attr.networkProtocol] = 'websocket';
    const turn = { call, streamId: event.stream_id };
    this.openTurns.push(turn);
    return turn;
  }

  /** The oldest turn whose request has not been sent. */
  get nextQueuedTurn(): Turn | undefined {
    return this.openTurns.find(({ socket }) => !socket);
  }

  handleServerEvent(event: ServerEvent, socket: object): void {
    const hasSameStreamId = (turn: Turn): boolean =>
      turn.streamId === (event.stream_id ?? undefined);
    if (event.type === 'error') {
      // An error without `sequence_number` rejects a request whose response has not started.
      const rejectedTurn =
        event.sequence_number === undefined &&
        this.openTurns.find((turn) => hasSameStreamId(turn) && !turn.hasResponseStarted);
      const failedTurn = rejectedTurn || this.openTurns.find(hasSameStreamId);
      const error = {
        name: 'WebSocketError',
        status: event.status,
        ...((event.error ?? event) as object),
      };
      return this.failTurns((turn) => turn === failedTurn, { kind: 'error', error });
    }
    const turn =
      this.openTurns.find(hasSameStreamId) ??
      (event.type === 'response.created' ? this.startSteeredTurn(event, socket) : undefined);
    // Acknowledgments of steer or buffer events can arrive before the next response starts.
    if (!turn || !(turn.hasResponseStarted ||= event.response !== undefined)) return;
    turn.call.onChunk(event);
    if (!event.response || !TERMINAL_EVENT_PATTERN.test(event.type ?? '')) return;
    this.openTurns.splice(this.openTurns.indexOf(turn), 1);
    turn.call.onDone();
  }

  failTurns(predicate: (turn: Turn) => boolean, failure: Failure): void {
    const matchingTurns = this.openTurns.filter(predicate);
    this.openTurns = this.openTurns.filter((turn) => !matchingTurns.includes(turn));
    for (const { call } of matchingTurns) call.onFailure(failure);
  }

  private startSteeredTurn({ response, stream_id }: ServerEvent, socket: object): Turn | undefined {
    const { startTurn: request, parent = ROOT_CONTEXT } =
      this.steerRequests.get(response?.previous_response_id) ?? {};
    this.steerRequests.delete(response?.previous_response_id);
    const turn = this.startTurn(
      { ...request, type: 'response.create', stream_id, model: response?.model },
      parent,
      true,
    ) as Turn | undefined;
    return turn && Object.assign(turn, { socket });
  }
}
