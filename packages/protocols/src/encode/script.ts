import { anthropicMessages } from './anthropic-messages.ts';
import { bedrockConverse, bedrockInvoke } from './bedrock.ts';
import { googleEmbeddings, googleGenerate, googleInteractions } from './google.ts';
import { openaiChat, openaiCompletions, openaiEmbeddings } from './openai-chat.ts';
import { openaiResponses } from './openai-responses.ts';
import {
  type ResolvedTurn,
  DEFAULT_USAGE,
  createJsonReply,
  type ProviderRequest,
  type Reply,
  createStreamReply,
  type Turn,
  type WireFormat,
} from './turn.ts';

/** One turn, a sequence of turns whose last item repeats, or a function that returns each turn. */
export type Script = Turn | Turn[] | ((request: ProviderRequest, index: number) => Turn);

const FORMATS: [path: RegExp, WireFormat][] = [
  [/\/chat\/completions$/, openaiChat],
  [/\/completions$/, openaiCompletions],
  [/\/embeddings$/, openaiEmbeddings],
  [/\/responses(\/[^/]+)?$/, openaiResponses],
  [/\/messages$|rawPredict$/i, anthropicMessages],
  [/generateContent$/i, googleGenerate],
  [/:(batchEmbedContents|embedContent|predict)$/, googleEmbeddings],
  [/\/interactions(\/[^/]+)?$/, googleInteractions],
  [/\/converse(-stream)?$/, bedrockConverse],
  [/\/invoke(-with-response-stream)?$/, bedrockInvoke],
];

export function findFormat(url: string): WireFormat | undefined {
  const { pathname } = new URL(url);
  return FORMATS.find(([path]) => path.test(pathname))?.[1];
}

function requireFormat({ url }: ProviderRequest): WireFormat {
  const format = findFormat(url);
  if (!format) throw new Error(`No wire format matches the request URL ${url}`);
  return format;
}

export function resolveTurn(
  turn: Turn,
  requestedModel: string | undefined,
  index: number,
): ResolvedTurn {
  return {
    ...turn,
    id: `scripted${index}`,
    model: turn.model ?? requestedModel ?? 'scripted-model',
    usage: turn.usage ?? DEFAULT_USAGE,
    toolCalls: (turn.toolCalls ?? []).map((call, callIndex) => ({
      id: `call_${index}_${callIndex}`,
      arguments: {},
      ...call,
    })),
  };
}

function encodeReply(turn: ResolvedTurn, request: ProviderRequest, format: WireFormat): Reply {
  const { error, streamFailure } = turn;
  if (error) return createJsonReply(format.encodeError(error), error.status);
  if (!(format.isStream?.(request) ?? request.body?.stream))
    return createJsonReply(format.encodeResponse(turn, request));
  const chunks = format.encodeStream(turn, request).slice(0, streamFailure?.after);
  if (streamFailure?.kind === 'error')
    chunks.push(format.encodeStreamError('The model stream was interrupted.'));
  return {
    ...createStreamReply(chunks, format.streamContentType),
    termination: streamFailure?.kind === 'error' ? undefined : streamFailure?.kind,
  };
}

const getRequestedModel = ({ body, url }: ProviderRequest): string | undefined =>
  body?.model ?? /\/models\/([^/:]+):/.exec(url)?.[1];

/**
 * Encodes turn `index` of `script`. `format` defaults to the format that matches the request path.
 */
export function createReply(
  request: ProviderRequest,
  index: number,
  script: Script,
  format?: WireFormat,
): Reply {
  const turns = typeof script === 'function' ? [script(request, index)] : [script].flat();
  const turn = turns[Math.min(index, turns.length - 1)] ?? {};
  const reply =
    turn.reply ??
    encodeReply(
      resolveTurn(turn, getRequestedModel(request), index),
      request,
      format ?? requireFormat(request),
    );
  return {
    delayMs: turn.delayMs,
    chunkDelayMs: turn.chunkDelayMs,
    ...reply,
    headers: { ...reply.headers, ...turn.headers },
  };
}
