// Removes usage from a raw `Response` whose request was sent with an added `include_usage`.
import { Readable } from 'node:stream';
import { overrideProperty } from '@spanglass/core';
import { tryRead } from '@spanglass/protocols';

/** May mutate an event's parsed data. Returns false to drop the event. */
type EventFilter = (data: unknown) => boolean;

const BODY_METHODS = ['arrayBuffer', 'blob', 'bytes', 'clone', 'text'] as const;
const EVENT_BOUNDARY_PATTERN = /(?<=\n\r?\n)/;
const USAGE_DATA_PATTERN = /^data: ?(\{.*"usage".*)$/m;

function filterEvent(event: string, filter: EventFilter): string {
  const json = USAGE_DATA_PATTERN.exec(event)?.[1];
  const data: unknown = json && tryRead(() => JSON.parse(json));
  if (!json || !data) return event;
  return filter(data) ? event.replace(json, () => JSON.stringify(data)) : '';
}

/** Locks and reads `source` only when the result is read. It buffers at most one partial event. */
function filterBody(
  source: ReadableStream<Uint8Array>,
  filter: EventFilter,
): ReadableStream<Uint8Array> {
  const decoder = new TextDecoder();
  const encoder = new TextEncoder();
  let reader: ReadableStreamDefaultReader<Uint8Array> | undefined;
  let partialEvent = '';
  return new ReadableStream(
    {
      async pull(controller) {
        reader ??= source.getReader();
        for (;;) {
          const { done, value } = await reader.read();
          const events = (partialEvent + decoder.decode(value, { stream: !done })).split(
            EVENT_BOUNDARY_PATTERN,
          );
          partialEvent = done || /\n\r?\n$/.test(events.at(-1) ?? '') ? '' : (events.pop() ?? '');
          const text = events.map((event) => filterEvent(event, filter)).join('');
          if (text) controller.enqueue(encoder.encode(text));
          if (done) controller.close();
          if (text || done) return;
        }
      },
      cancel: (reason) => (reader ?? source).cancel(reason),
    },
    { highWaterMark: 0 },
  );
}

/**
 * Filters the server-sent events of `response` in place. `body` is the unfiltered stream once
 * `isReadBySdk` returns true, since the SDK reads the same object.
 */
export function filterEventStream(
  response: Response,
  filter: EventFilter,
  isReadBySdk: () => boolean,
): void {
  const { body } = response;
  if (!body) return;
  // Version 4 of the SDK uses node-fetch, whose body is a Node stream.
  const isNodeStream = body instanceof Readable;
  let filteredResponse: Response | undefined;
  let filteredNodeStream: Readable | undefined;
  const getFilteredResponse = (): Response =>
    (filteredResponse ??= new Response(
      filterBody(isNodeStream ? ReadableStream.from(body) : body, filter),
      response,
    ));
  const getFilteredBody = (): unknown =>
    isNodeStream
      ? (filteredNodeStream ??= Readable.fromWeb(getFilteredResponse().body as ReadableStream))
      : getFilteredResponse().body;
  Object.defineProperty(response, 'body', {
    get: () => (isReadBySdk() ? body : getFilteredBody()),
    configurable: true,
  });
  for (const name of BODY_METHODS)
    overrideProperty(response, name, () => getFilteredResponse()[name]() as never);
}
