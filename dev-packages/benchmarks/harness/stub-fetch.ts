import {
  type Reply,
  createReply,
  type Turn,
  type WireFormat,
} from '@spanglass/test-utils/provider';

/** Encodes `turn` once, so that the mock provider adds no CPU time to a call. */
export function createResponseFactory(
  url: string,
  body: object,
  turn: Turn,
  format?: WireFormat,
  index = 0,
): () => Response {
  const reply: Reply = createReply({ method: 'POST', url, headers: {}, body }, index, turn, format);
  const chunks = reply.chunks.map((chunk) => Buffer.from(chunk));
  const init = { headers: reply.headers };
  if (chunks.length === 1) return () => new Response(chunks[0], init);
  return () => {
    let nextIndex = 0;
    const pullChunk = (controller: ReadableStreamDefaultController): void =>
      nextIndex < chunks.length ? controller.enqueue(chunks[nextIndex++]) : controller.close();
    return new Response(new ReadableStream({ pull: pullChunk }), init);
  };
}

/** Creates a `fetch` that cycles through `replies`. */
export function createStubFetch(...replies: (() => Response)[]): typeof fetch {
  let nextIndex = 0;
  return async () => (replies[nextIndex++ % replies.length] as () => Response)();
}
