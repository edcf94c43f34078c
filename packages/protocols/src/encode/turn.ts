/** The scripted response to one request, independent of the provider API. */
export interface Turn {
  text?: string;
  toolCalls?: { name: string; arguments?: unknown; id?: string }[];
  /**
   * `input` includes cached tokens, and `output` includes reasoning tokens. Default:
   * `DEFAULT_USAGE`.
   */
  usage?: TurnUsage;
  /** The default is the requested model. */
  model?: string;
  /** If true, the finish reason is the output token limit. */
  cutOff?: boolean;
  /** An HTTP error response to send instead of model output. */
  error?: { status: number; code: string; message: string };
  /** Makes a stream fail with `kind` once it has sent `after` chunks. */
  streamFailure?: { after: number; kind: 'error' | 'drop' | 'hang' };
  headers?: Record<string, string>;
  delayMs?: number;
  chunkDelayMs?: number;
  /** A raw HTTP response to send instead of encoding the model output. */
  reply?: Reply;
}

export interface TurnUsage {
  input: number;
  output: number;
  cacheRead?: number;
  cacheWrite?: number;
  reasoning?: number;
}

export interface ProviderRequest {
  method: string;
  url: string;
  headers: Record<string, string>;
  // oxlint-disable-next-line typescript/no-explicit-any -- scripts read any provider's request
  body: any;
}

export interface Reply {
  status?: number;
  headers?: Record<string, string>;
  /** The chunks of the response body. */
  chunks: (string | Uint8Array)[];
  /** The connection's behavior after the last chunk. By default the response ends normally. */
  termination?: 'drop' | 'hang';
  delayMs?: number;
  chunkDelayMs?: number;
}

/** A turn with its defaults applied. */
export interface ResolvedTurn extends Turn {
  id: string;
  model: string;
  usage: TurnUsage;
  toolCalls: { name: string; arguments: unknown; id: string }[];
}

/** The response encoders of one provider API. */
export interface WireFormat {
  encodeResponse(turn: ResolvedTurn, request: ProviderRequest): object;
  encodeStream(turn: ResolvedTurn, request: ProviderRequest): (string | Uint8Array)[];
  encodeError(error: NonNullable<Turn['error']>): object;
  encodeStreamError(message: string): string | Uint8Array;
  /** The default is the request's `stream` field. */
  isStream?(request: ProviderRequest): boolean;
  streamContentType?: string;
}

export const DEFAULT_USAGE: TurnUsage = { input: 12, output: 5 };

export const splitWords = (text = ''): string[] => text.match(/\s*\S+|\s+/g) ?? [];

export const encodeServerSentEvent = (data: unknown, name?: string): string =>
  `${name ? `event: ${name}\n` : ''}data: ${JSON.stringify(data)}\n\n`;

export const encodeTypedEvent = (data: { type: string; [field: string]: unknown }): string =>
  encodeServerSentEvent(data, data.type);

export const createJsonReply = (body: unknown, status = 200): Reply => ({
  status,
  headers: { 'content-type': 'application/json' },
  chunks: [JSON.stringify(body)],
});

export const createStreamReply = (
  chunks: Reply['chunks'],
  contentType = 'text/event-stream',
): Reply => ({
  headers: { 'content-type': contentType },
  chunks: chunks,
});
