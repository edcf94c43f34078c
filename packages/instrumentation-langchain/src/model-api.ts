import {
  asLabel,
  type FrameworkSettings,
  toFrameworkUsage,
  readFrameworkSettings,
} from '@spanglass/core';
import {
  asArray,
  isObject,
  type ModelApi,
  type ResponseMetadata,
  toFinishReason,
} from '@spanglass/protocols';
import type { Message, ToolDefinition } from '@spanglass/semconv';
import { foldChunk, type Generation, type ModelResult, type StreamItem } from './fold-stream.ts';
import { type ChainMessage, getMessageRole, toMessage } from './messages.ts';

export interface Model extends FrameworkSettings {
  model?: unknown;
  modelName?: unknown;
  defaultOptions?: CallOptions;
}

export interface CallOptions {
  signal?: AbortSignal;
  stop?: unknown;
  tools?: unknown[];
}

export interface ModelRequest {
  model: Model;
  /** Messages for a chat model, and prompts for a completion model. */
  items: (ChainMessage | string)[];
  options: CallOptions | undefined;
  stream: boolean;
}

interface BoundTool {
  name?: string;
  description?: string;
  parameters?: unknown;
  input_schema?: unknown;
  schema?: unknown;
  type?: string;
  function?: BoundTool;
}

type LangChainModelApi = ModelApi<ModelRequest, ModelResult, StreamItem>;

/** `tool` is a LangChain tool object, or a definition in the provider's format. */
function toToolDefinition(tool: BoundTool): ToolDefinition {
  const {
    name,
    description,
    parameters,
    input_schema: inputSchema,
    schema,
  } = tool.function ?? tool;
  // A Standard Schema, such as a Zod schema, is not JSON Schema and is omitted.
  const jsonSchema = isObject(schema) && !('~standard' in schema) ? schema : undefined;
  if (!name) return { type: tool.type ?? 'unknown', name: tool.type ?? 'unknown' };
  return {
    type: 'function',
    name,
    description,
    parameters: parameters ?? inputSchema ?? jsonSchema,
  };
}

const getGenerationMetadata = ({
  message,
  generationInfo,
}: Generation): Record<string, unknown> => ({
  ...message?.additional_kwargs,
  ...generationInfo,
  ...message?.response_metadata,
});

function getGenerationFinishReason(generation: Generation): string | undefined {
  const metadata = getGenerationMetadata(generation);
  return asLabel(
    metadata.finish_reason ??
      metadata.stop_reason ??
      metadata.finishReason ??
      metadata.stopReason ??
      metadata.done_reason,
  );
}

function readResponse(
  { generations, llmOutput }: ModelResult,
  isComplete: boolean,
): ResponseMetadata {
  const choices = generations.flat();
  const [firstChoice = {}] = choices;
  const metadata = { ...llmOutput, ...getGenerationMetadata(firstChoice) } as Record<
    string,
    unknown
  >;
  const usageMetadata = firstChoice.message?.usage_metadata;
  const usage = toFrameworkUsage({
    input: usageMetadata?.input_tokens ?? llmOutput?.tokenUsage?.promptTokens,
    output: usageMetadata?.output_tokens ?? llmOutput?.tokenUsage?.completionTokens,
    cacheRead: usageMetadata?.input_token_details?.cache_read,
    cacheWrite: usageMetadata?.input_token_details?.cache_creation,
    reasoning: usageMetadata?.output_token_details?.reasoning,
  });
  const finishReasons = choices.flatMap((choice) => getGenerationFinishReason(choice) ?? []);
  if (usage && !isComplete && finishReasons.length === 0) usage.output = undefined;
  const id = firstChoice.message?.id;
  return {
    // LangChain generates a `run-` id if the provider returns none.
    id: id?.startsWith('run-') ? undefined : id,
    model: metadata.model_name ?? metadata.model,
    finishReasons,
    usage: llmOutput?.estimatedTokenUsage ? undefined : usage,
    serviceTier: asLabel(metadata.service_tier),
  };
}

const asMessage = (item: ChainMessage | string): Message =>
  toMessage(typeof item === 'string' ? { content: item } : item);

export const chatApi: LangChainModelApi = {
  operation: 'chat',
  readRequest({ model, items, options, stream }) {
    const system = items.flatMap((item) =>
      typeof item !== 'string' && getMessageRole(item) === 'system' ? [item.content] : [],
    );
    return {
      model: model.model ?? model.modelName,
      stream,
      attributes: readFrameworkSettings(model, options?.stop),
      system: system.length > 1 ? system : system[0],
      tools: asArray(options?.tools ?? model.defaultOptions?.tools).map((tool) =>
        toToolDefinition(tool as BoundTool),
      ),
    };
  },
  getInputItems: ({ items }) => items,
  toMessage: asMessage,
  toToolDefinitions: (definition: ToolDefinition) => definition,
  foldChunk,
  readResponse,
  getOutputMessages: ({ generations }) =>
    generations.flat().map((generation) => ({
      ...asMessage(generation.message ?? generation.text ?? ''),
      role: 'assistant',
      finish_reason: toFinishReason(getGenerationFinishReason(generation)),
    })),
};

export const completionApi: LangChainModelApi = { ...chatApi, operation: 'text_completion' };
