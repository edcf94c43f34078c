import {
  type FrameworkSettings,
  toFrameworkUsage,
  readFrameworkSettings,
  getMessageText,
} from '@spanglass/core';
import { asArray, asId, isObject, type ModelApi, parseArguments } from '@spanglass/protocols';
import { createBlobPart, createMediaUrlPart } from '@spanglass/redaction';
import {
  Attr,
  type Message,
  type Modality,
  type Part,
  type ToolDefinition,
} from '@spanglass/semconv';

interface ContentPart {
  type: string;
  text?: string;
  refusal?: string;
  image?: unknown;
  file?: unknown;
  audio?: unknown;
}

export interface AgentItem {
  type?: string;
  role?: string;
  content?: string | ContentPart[];
  callId?: string;
  name?: string;
  arguments?: string;
  output?: unknown;
}

interface RequestTool {
  type?: string;
  name?: string;
  description?: string;
  parameters?: unknown;
  /** This and the following fields are set on a handoff. */
  toolName?: string;
  toolDescription?: string;
  inputJsonSchema?: unknown;
}

export interface ModelRequest {
  systemInstructions?: string;
  input: string | AgentItem[];
  previousResponseId?: string;
  modelSettings?: FrameworkSettings;
  tools?: RequestTool[];
  handoffs?: RequestTool[];
  outputType?: unknown;
  signal?: AbortSignal;
}

type TokenDetails = Record<string, number | undefined>;

interface ModelResponse {
  id?: string;
  responseId?: string;
  output?: AgentItem[];
  providerData?: { model?: unknown };
  usage?: {
    inputTokens?: number;
    outputTokens?: number;
    inputTokensDetails?: TokenDetails | TokenDetails[];
    outputTokensDetails?: TokenDetails | TokenDetails[];
  };
}

function toMediaPart(source: unknown, modality: Modality): Part {
  const url = isObject(source) ? source.url : source;
  if (typeof url !== 'string') return { type: `${modality}_reference` };
  return /^[a-z]{2,9}:/i.test(url)
    ? createMediaUrlPart(url, modality)
    : createBlobPart(url, undefined, modality);
}

function toPart({ type, text, refusal, image, file, audio }: ContentPart): Part {
  if (text !== undefined) return { type: 'text', content: text };
  if (refusal !== undefined) return { type: 'refusal', content: refusal };
  if (image) return toMediaPart(image, 'image');
  if (audio) return toMediaPart(audio, 'audio');
  return file ? toMediaPart(file, 'document') : { type };
}

export const getToolOutput = ({ output }: AgentItem): unknown =>
  isObject(output) && output.type === 'text' ? output.text : (output ?? null);

function toMessage(item: AgentItem): Message {
  const { type = 'message', role = 'assistant', content, callId: id, name = '' } = item;
  switch (type) {
    case 'message':
      return {
        role,
        parts:
          typeof content === 'string' ? [{ type: 'text', content }] : asArray(content).map(toPart),
      };
    case 'function_call':
      return {
        role,
        parts: [{ type: 'tool_call', id, name, arguments: parseArguments(item.arguments) }],
      };
    case 'function_call_result':
      return {
        role: 'tool',
        parts: [{ type: 'tool_call_response', id, response: getToolOutput(item) }],
      };
    case 'hosted_tool_call':
      return {
        role,
        parts: [{ type: 'server_tool_call', id, name, server_tool_call: { type: name } }],
      };
    case 'reasoning':
      return { role, parts: asArray(content).map(({ text = '' }) => ({ type, content: text })) };
    default:
      return { role, parts: [{ type }] };
  }
}

/**
 * Returns the text of the last user message. For a resumed run, `input` is a `RunState` instead.
 */
export function getLastUserText(input: unknown): string | undefined {
  if (typeof input === 'string') return input;
  const message = asArray(input as AgentItem[]).findLast(({ role }) => role === 'user');
  return (message && getMessageText([toMessage(message)])) || undefined;
}

function toToolDefinitions(tool: RequestTool): ToolDefinition {
  const { type = 'function', name = tool.toolName ?? type } = tool;
  if (type !== 'function') return { type, name };
  return {
    type,
    name,
    description: tool.description ?? tool.toolDescription,
    parameters: tool.parameters ?? tool.inputJsonSchema,
  };
}

const getTokenDetail = (details: TokenDetails | TokenDetails[] | undefined, key: string): unknown =>
  [details].flat()[0]?.[key];

/**
 * Reads any `Model` of the Agents SDK. The `openai` instrumentation supersedes it for OpenAI
 * models.
 */
export const agentsModelApi: ModelApi<
  { model: unknown; request: ModelRequest; stream: boolean },
  ModelResponse,
  { type: string; response?: ModelResponse }
> = {
  operation: 'chat',
  readRequest({ model, request, stream }) {
    const attributes = readFrameworkSettings(request.modelSettings ?? {});
    attributes[Attr.outputType] = isObject(request.outputType) ? 'json' : undefined;
    attributes[Attr.requestPreviousResponseId] = asId(request.previousResponseId);
    const tools = [...asArray(request.tools), ...asArray(request.handoffs)];
    return { model, stream, attributes, system: request.systemInstructions, tools };
  },
  getInputItems: ({ request: { input } }) =>
    typeof input === 'string' ? [{ role: 'user', content: input }] : input,
  toMessage,
  getSystemParts: ({ request: { systemInstructions: content } }) =>
    content ? [{ type: 'text', content }] : undefined,
  toToolDefinitions,
  foldChunk: (response, event) =>
    (event.type === 'response_done' && event.response) || response || {},
  readResponse: ({ id, responseId = id, providerData, usage }) => ({
    // The SDK uses `FAKE_ID` if the provider returns no response id.
    id: responseId === 'FAKE_ID' ? undefined : responseId,
    model: providerData?.model,
    usage: toFrameworkUsage({
      input: usage?.inputTokens,
      output: usage?.outputTokens,
      cacheRead: getTokenDetail(usage?.inputTokensDetails, 'cached_tokens'),
      cacheWrite: getTokenDetail(usage?.inputTokensDetails, 'cache_write_tokens'),
      reasoning: getTokenDetail(usage?.outputTokensDetails, 'reasoning_tokens'),
    }),
  }),
  getOutputMessages({ output }) {
    if (!output) return [];
    const parts = output.flatMap((item) => toMessage(item).parts);
    const reason = parts.some(({ type }) => type === 'tool_call') ? 'tool_call' : 'unknown';
    return [{ role: 'assistant', parts, finish_reason: reason }];
  },
};
