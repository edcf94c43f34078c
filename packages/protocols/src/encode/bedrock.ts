import { crc32 } from 'node:zlib';
import { anthropicMessages, getStopReason } from './anthropic-messages.ts';
import { type ResolvedTurn, type WireFormat, splitWords } from './turn.ts';

export const EVENT_STREAM_CONTENT_TYPE = 'application/vnd.amazon.eventstream';

const STRING_HEADER_TYPE = 7;
// Two lengths and two checksums.
const FRAME_OVERHEAD_BYTES = 16;

function encodeUint32(value: number): Buffer {
  const bytes = Buffer.alloc(4);
  bytes.writeUInt32BE(value);
  return bytes;
}

const appendChecksum = (...parts: Buffer[]): Buffer =>
  Buffer.concat([...parts, encodeUint32(crc32(Buffer.concat(parts)))]);

/** Encodes one message of the AWS binary event stream format. */
function encodeFrame(kind: 'event' | 'exception', name: string, payload: unknown): Buffer {
  const fields = {
    ':message-type': kind,
    [`:${kind}-type`]: name,
    ':content-type': 'application/json',
  };
  const headers = Buffer.concat(
    Object.entries(fields).map(([key, value]) =>
      Buffer.from([
        key.length,
        ...Buffer.from(key),
        STRING_HEADER_TYPE,
        0,
        value.length,
        ...Buffer.from(value),
      ]),
    ),
  );
  const body = Buffer.from(JSON.stringify(payload));
  const prelude = appendChecksum(
    encodeUint32(FRAME_OVERHEAD_BYTES + headers.length + body.length),
    encodeUint32(headers.length),
  );
  return appendChecksum(prelude, headers, body);
}

/** Encodes `chunk`, which is in a model's native format, as an InvokeModel stream event. */
export const encodeInvokeChunk = (chunk: object): Buffer =>
  encodeFrame('event', 'chunk', { bytes: Buffer.from(JSON.stringify(chunk)).toString('base64') });

const sharedFormatMembers: Pick<
  WireFormat,
  'isStream' | 'streamContentType' | 'encodeError' | 'encodeStreamError'
> = {
  isStream: ({ url }) => url.endsWith('-stream'),
  streamContentType: EVENT_STREAM_CONTENT_TYPE,
  encodeError: ({ status, message }) => ({
    __type: status === 429 ? 'ThrottlingException' : 'ValidationException',
    message,
  }),
  encodeStreamError: (message) =>
    encodeFrame('exception', 'modelStreamErrorException', { message }),
};

function buildUsage({ usage: { input, output, cacheRead, cacheWrite } }: ResolvedTurn): object {
  return {
    inputTokens: input - (cacheRead ?? 0) - (cacheWrite ?? 0),
    outputTokens: output,
    totalTokens: input + output,
    cacheReadInputTokens: cacheRead,
    cacheWriteInputTokens: cacheWrite,
  };
}

/**
 * Returns the ConverseStream events with their names. Nova's native format uses the same events.
 */
export function buildConverseEvents(turn: ResolvedTurn): [name: string, event: object][] {
  const calls = turn.toolCalls.flatMap(
    ({ id, name, arguments: toolArguments }, index): [string, object][] => {
      const indexFields = { contentBlockIndex: index + 1 };
      return [
        ['contentBlockStart', { ...indexFields, start: { toolUse: { toolUseId: id, name } } }],
        [
          'contentBlockDelta',
          { ...indexFields, delta: { toolUse: { input: JSON.stringify(toolArguments) } } },
        ],
      ];
    },
  );
  return [
    ['messageStart', { role: 'assistant' }],
    ...splitWords(turn.text).map((text): [string, object] => [
      'contentBlockDelta',
      { contentBlockIndex: 0, delta: { text } },
    ]),
    ...calls,
    ['messageStop', { stopReason: getStopReason(turn) }],
    ['metadata', { usage: buildUsage(turn), metrics: { latencyMs: 1 } }],
  ];
}

export const bedrockConverse: WireFormat = {
  ...sharedFormatMembers,
  encodeResponse(turn) {
    const { text, toolCalls } = turn;
    const calls = toolCalls.map(({ id, name, arguments: input }) => ({
      toolUse: { toolUseId: id, name, input },
    }));
    return {
      output: { message: { role: 'assistant', content: [...(text ? [{ text }] : []), ...calls] } },
      stopReason: getStopReason(turn),
      usage: buildUsage(turn),
      metrics: { latencyMs: 1 },
    };
  },
  encodeStream: (turn) =>
    buildConverseEvents(turn).map(([name, event]) => encodeFrame('event', name, event)),
};

/** Wraps `format` for InvokeModel, converting its server-sent events to event stream chunks. */
export const createInvokeFormat = (format: WireFormat): WireFormat => ({
  ...sharedFormatMembers,
  encodeResponse: format.encodeResponse,
  encodeStream: (turn, request) =>
    format.encodeStream(turn, request).flatMap((event) => {
      const json = /^data: (\{.*)$/m.exec(event as string)?.[1];
      return json ? encodeInvokeChunk(JSON.parse(json)) : [];
    }),
});

export const bedrockInvoke: WireFormat = createInvokeFormat(anthropicMessages);
