import { createBlobPart } from '@spanglass/redaction';
import { Attr, type Message, type Part } from '@spanglass/semconv';
import type { ChatCompletionCreateParams } from 'openai/resources/chat/completions';
import type { CompletionCreateParams } from 'openai/resources/completions';
import type { ModelApi, ResponseMetadata } from '../model-api.ts';
import { toFinishReason } from '../finish-reason.ts';
import { asArray, asId, asText, parseArguments } from '../coerce.ts';
import { extractTextPrompts } from '../text-prompts.ts';
import type { ChatMessage, Completion } from './chat-types.ts';
import { foldCompletion } from './fold-completion.ts';
import {
  getOutputType,
  readParameters,
  extractSystemContents,
  toSystemPrompt,
} from './parameters.ts';
import { toParts, toToolDefinitions, toToolResult } from './parts.ts';
import { readCost, readUsage } from './usage.ts';

function convertMessageToParts(message: ChatMessage): Part[] {
  if (message.role === 'tool' || message.role === 'function') {
    return [
      {
        type: 'tool_call_response',
        id: message.tool_call_id,
        response: toToolResult(message.content),
      },
    ];
  }
  const parts = toParts(message.content);
  const reasoning = message.reasoning_content ?? message.reasoning;
  if (reasoning && typeof reasoning === 'string')
    parts.unshift({ type: 'reasoning', content: reasoning });
  if (message.refusal) parts.push({ type: 'refusal', content: message.refusal });
  if (message.audio?.transcript) parts.push({ type: 'text', content: message.audio.transcript });
  if (message.audio?.data) parts.push(createBlobPart(message.audio.data, undefined, 'audio'));
  const calls = message.function_call
    ? [{ function: message.function_call }]
    : asArray(message.tool_calls);
  for (const call of calls as NonNullable<ChatMessage['tool_calls']>) {
    parts.push({
      type: 'tool_call',
      id: call?.id,
      name: call?.function?.name ?? call?.custom?.name ?? '',
      arguments: parseArguments(call?.function?.arguments ?? call?.custom?.input),
    });
  }
  return parts;
}

function toMessage(message: ChatMessage | undefined): Message | undefined {
  return (
    message && {
      role: message.role ?? 'assistant',
      name: message.name ?? undefined,
      parts: convertMessageToParts(message),
    }
  );
}

function readResponse(completion: Completion, isComplete: boolean): ResponseMetadata {
  const choices = asArray(completion.choices);
  const finishReasons: string[] = [];
  for (const choice of choices) if (choice?.finish_reason) finishReasons.push(choice.finish_reason);
  const isFinished = finishReasons.length === choices.length;
  const usage = readUsage(completion.usage);
  // Some hosts send cumulative counts with every chunk. They are final only when the stream has
  // ended.
  const isPartial = !isComplete && !isFinished;
  return {
    id: completion.id,
    model: completion.model,
    finishReasons: isPartial ? undefined : finishReasons,
    usage: usage && isPartial ? { ...usage, output: undefined, reasoning: undefined } : usage,
    cost: readCost(completion.usage),
    serviceTier: completion.service_tier ?? undefined,
    error: completion.error ?? choices.find((choice) => choice?.error)?.error,
    attributes: {
      [Attr.openaiResponseTier]: asText(completion.service_tier),
      [Attr.openaiFingerprint]: asId(completion.system_fingerprint),
    },
  };
}

function toOutputMessages(completion: Completion): Message[] {
  return asArray(completion.choices).map((choice) => ({
    role: 'assistant',
    parts: choice?.message ? convertMessageToParts(choice.message) : toParts(choice?.text),
    finish_reason: toFinishReason(choice?.finish_reason),
  }));
}

export const chatCompletionsApi: ModelApi<ChatCompletionCreateParams, Completion, Completion> = {
  operation: 'chat',
  readRequest(request) {
    const attributes = readParameters(request);
    attributes[Attr.openaiApiType] = 'chat_completions';
    attributes[Attr.requestReasoningLevel] = asText(request.reasoning_effort);
    attributes[Attr.outputType] = request.modalities?.includes('audio')
      ? 'speech'
      : getOutputType(request.response_format);
    return {
      model: request.model,
      stream: Boolean(request.stream),
      attributes,
      system: toSystemPrompt(extractSystemContents(asArray(request.messages))),
      tools: asArray<unknown>(request.tools ?? request.functions),
    };
  },
  getInputItems: (request) => asArray(request.messages),
  toMessage,
  toToolDefinitions,
  foldChunk: foldCompletion,
  readResponse,
  getOutputMessages: toOutputMessages,
};

export const convertPromptToMessage = (prompt: string): Message => ({
  role: 'user',
  parts: toParts(prompt),
});

export const textCompletionsApi: ModelApi<CompletionCreateParams, Completion, Completion> = {
  operation: 'text_completion',
  readRequest: (request) => ({
    model: request.model,
    stream: Boolean(request.stream),
    attributes: readParameters(request),
  }),
  getInputItems: (request) => extractTextPrompts(request.prompt),
  toMessage: convertPromptToMessage,
  foldChunk: foldCompletion,
  readResponse,
  getOutputMessages: toOutputMessages,
};
