import type { Exchange, Turn, WireFormat } from '../provider/index.ts';

/** One API of one SDK, as the conformance table calls it. */
export interface Subject<Client = unknown> {
  name: string;
  /** Omitted for the OpenAI and Anthropic APIs. */
  format?: WireFormat;
  /** Creates a client that sends everything through `fetch`, and retries a 429 at least once. */
  connect(fetch: typeof globalThis.fetch): Client;
  /** Creates a request with one user message for each text. */
  request(texts: string[]): object;
  call(client: Client, request: never, signal?: AbortSignal): Promise<unknown>;
  /** Starts a stream that includes usage. */
  stream(client: Client, request: never, signal?: AbortSignal): Promise<AsyncIterable<unknown>>;
  /** Its promises have `withResponse()` and `asResponse()`, and its streams `tee()` and a `controller`. */
  hasResponseHelpers?: boolean;
  /** Cases for APIs that only this SDK has. */
  additionalCases?: Case<Client>[];
}

export interface CaseContext<Client> {
  client: Client;
  call(signal?: AbortSignal, request?: object): Promise<unknown>;
  stream(signal?: AbortSignal): Promise<AsyncIterable<unknown>>;
  request: Subject['request'];
  exchanges: Exchange[];
}

/** The expected properties of a case's model spans. */
export interface ExpectedSpans {
  /** The number of model calls; 1 by default. */
  calls?: number;
  tools?: number;
  /** `partial` has no output count, and `none` no count at all. Defaults to `complete`. */
  usage?: 'complete' | 'partial' | 'none';
  failed?: boolean;
  /** Further attributes of the last model span. */
  attributes?: Record<string, unknown>;
  /** No event signals the end of the call, so its span ends at shutdown. */
  endsAtShutdown?: boolean;
}

export interface Case<Client = unknown> {
  name: string;
  /** Defaults to one text response. */
  turns?: Turn[];
  /** Returns all that the application can observe. */
  act(stage: CaseContext<Client>): Promise<unknown>;
  expected: ExpectedSpans;
}

export const PROMPT = 'Where is parcel canary-prompt?';
export const RESPONSE_TEXT = 'It left the depot this morning and arrives tomorrow, canary-answer.';

export async function readAll<Chunk>(stream: AsyncIterable<Chunk>): Promise<Chunk[]> {
  const chunks = [];
  for await (const chunk of stream) chunks.push(chunk);
  return chunks;
}
