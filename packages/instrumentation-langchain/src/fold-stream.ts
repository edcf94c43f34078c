// Accumulates stream chunks in place, because LangChain's `concat()` copies the message per chunk.
import { sumDefined, asArray, omitUndefined } from '@spanglass/protocols';
import {
  type ContentBlock,
  type ChainMessage,
  getContentParts,
  type ToolCall,
  type UsageMetadata,
} from './messages.ts';

export interface Generation {
  text?: string;
  message?: ChainMessage;
  generationInfo?: Record<string, unknown>;
}

export interface ModelResult {
  /** A flat array for a chat model, or one array per prompt for a completion model. */
  generations: (Generation | Generation[])[];
  llmOutput?: {
    tokenUsage?: { promptTokens?: number; completionTokens?: number };
    estimatedTokenUsage?: unknown;
  };
}

interface StreamEvent {
  event: string;
  id?: string;
  content?: ContentBlock;
  usage?: UsageMetadata;
  finishReason?: string;
  reason?: string;
  responseMetadata?: Record<string, unknown>;
}

/** Models stream either chunks of a generation or, for `streamEvents()`, events. */
export type StreamItem = Generation | StreamEvent;

interface AccumulatedMessage extends ChainMessage {
  content: ContentBlock[];
  tool_calls: (ToolCall & { index?: number })[];
  response_metadata: Record<string, unknown>;
}

/** LangChain defines the token counts of a chunk as increments. */
function addUsage(total: UsageMetadata | undefined, increment: UsageMetadata): UsageMetadata {
  const { input_token_details: inputDetails, output_token_details: outputDetails } = total ?? {};
  return {
    input_tokens: sumDefined(total?.input_tokens, increment.input_tokens),
    output_tokens: sumDefined(total?.output_tokens, increment.output_tokens),
    input_token_details: {
      cache_read: sumDefined(inputDetails?.cache_read, increment.input_token_details?.cache_read),
      cache_creation: sumDefined(
        inputDetails?.cache_creation,
        increment.input_token_details?.cache_creation,
      ),
    },
    output_token_details: {
      reasoning: sumDefined(outputDetails?.reasoning, increment.output_token_details?.reasoning),
    },
  };
}

function addText({ content }: AccumulatedMessage, type: 'text' | 'reasoning', text: string): void {
  const lastBlock = content.at(-1);
  if (lastBlock?.type === type) lastBlock[type] += text;
  else content.push({ type, [type]: text });
}

function addMetadata(
  accumulated: AccumulatedMessage,
  metadata: Record<string, unknown> | undefined,
): void {
  for (const key in metadata) if (metadata[key]) accumulated.response_metadata[key] = metadata[key];
}

function addChunk(
  accumulated: AccumulatedMessage,
  { text, message = { content: text }, generationInfo }: Generation,
): void {
  accumulated.id ||= message.id;
  for (const part of getContentParts(message)) {
    if ((part.type === 'text' || part.type === 'reasoning') && 'content' in part)
      addText(accumulated, part.type, part.content ?? '');
  }
  for (const { index, id, name, args } of asArray(message.tool_call_chunks)) {
    const call = accumulated.tool_calls.findLast(
      (candidate) => candidate.index === index && (!id || candidate.id === id),
    );
    if (call) call.args = `${call.args as string}${(args as string | undefined) ?? ''}`;
    else accumulated.tool_calls.push({ index, id, name, args: args ?? '' });
  }
  if (message.usage_metadata)
    accumulated.usage_metadata = addUsage(accumulated.usage_metadata, message.usage_metadata);
  for (const metadata of [message.additional_kwargs, generationInfo, message.response_metadata])
    addMetadata(accumulated, metadata);
}

function addEvent(
  accumulated: AccumulatedMessage,
  { event, id, content, usage, finishReason, reason, responseMetadata }: StreamEvent,
): void {
  if (event === 'message-start') accumulated.id = id;
  // The token counts of an event are cumulative.
  if (usage)
    accumulated.usage_metadata = { ...accumulated.usage_metadata, ...omitUndefined(usage) };
  if (event === 'message-finish')
    addMetadata(accumulated, { ...responseMetadata, finish_reason: finishReason ?? reason });
  if (event !== 'content-block-finish' || !content) return;
  if (content.type === 'tool_call')
    accumulated.tool_calls.push({ id: content.id, name: content.name, args: content.args });
  else accumulated.content.push({ ...content });
}

export function foldChunk(result: ModelResult | undefined, item: StreamItem): ModelResult {
  const accumulated = result ?? {
    generations: [{ message: { type: 'ai', content: [], tool_calls: [], response_metadata: {} } }],
  };
  const message = (accumulated.generations[0] as Generation).message as AccumulatedMessage;
  if ('event' in item) addEvent(message, item);
  else addChunk(message, item);
  return accumulated;
}
