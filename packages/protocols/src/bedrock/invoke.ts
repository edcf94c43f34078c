// An InvokeModel body is bytes in the model's native format. This module detects the format and
// delegates to its adapter.
import { Attr } from '@spanglass/semconv';
import { anthropicMessagesApi } from '../anthropic/messages.ts';
import type { ModelApi, ResponseMetadata } from '../model-api.ts';
import { chatCompletionsApi } from '../openai/chat.ts';
import { asModel, isObject, parseArguments } from '../coerce.ts';
import { omitUndefined } from '../omit-undefined.ts';
import { converseApi } from './converse.ts';
import { embeddingsApi, textCompletionApi, unknownFormatApi } from './text-formats.ts';
import {
  readUsage,
  type ServiceOptions,
  getServiceTier,
  readUsageHeaders,
  type WireUsage,
} from './usage.ts';

export type ModelBodyFormat = ModelApi<never, unknown, never>;

export interface InvokeInput {
  modelId?: string;
  body?: unknown;
  guardrailIdentifier?: string;
}

export interface InvokeOutput {
  body?: unknown;
  serviceTier?: string;
  performanceConfigLatency?: string;
}

interface InvokeResponse {
  body?: object;
  counts?: WireUsage;
}

type Body = Record<string, unknown>;

const decoder = new TextDecoder();

/** Returns `{}` for a stream body, because reading the stream would consume it. */
function parseBody(body: unknown): Body {
  const text = ArrayBuffer.isView(body) ? decoder.decode(body as Uint8Array) : body;
  const parsed = typeof text === 'string' ? parseArguments(text) : undefined;
  return isObject(parsed) ? parsed : {};
}

/** Prefers the fields of `body` to `model`, because an ARN may not contain the model name. */
function detectFormat(body: Body, model: string): ModelBodyFormat {
  if (Array.isArray(body.messages)) {
    if (body.anthropic_version) return anthropicMessagesApi as ModelBodyFormat;
    const isNova = body.schemaVersion || body.inferenceConfig || /\bnova-/.test(model);
    return (isNova ? converseApi : chatCompletionsApi) as ModelBodyFormat;
  }
  if (/embed/.test(model) || body.texts) return embeddingsApi as ModelBodyFormat;
  const isText = (body.prompt ?? body.inputText ?? body.message) && !/stability\./.test(model);
  return (isText ? textCompletionApi : unknownFormatApi) as ModelBodyFormat;
}

export interface Invocation {
  api: ModelApi<Body, InvokeResponse, { chunk?: { bytes?: Uint8Array } }>;
  request: Body;
  /** Converts the SDK's output and the HTTP headers to the response that `api` reads. */
  parseOutput(output: InvokeOutput, headers: Record<string, string> | undefined): InvokeResponse;
}

export function createInvocation(input: InvokeInput, isStream: boolean): Invocation {
  const request = parseBody(input.body);
  const format = detectFormat(request, String(input.modelId)) as ModelApi<Body, object, Body>;
  let serviceOptions: ServiceOptions = {};

  function readResponse({ body, counts }: InvokeResponse, isComplete: boolean): ResponseMetadata {
    const metadata = body ? format.readResponse(body, isComplete) : {};
    // The counts in the model's body are more detailed. Bedrock's counts supply the missing fields.
    const bedrockUsage = readUsage(counts);
    const usage = bedrockUsage
      ? { ...bedrockUsage, ...omitUndefined(metadata.usage ?? {}) }
      : metadata.usage;
    if (usage && format.operation === 'embeddings') usage.output = undefined;
    return {
      ...metadata,
      usage,
      serviceTier: getServiceTier(serviceOptions),
      attributes: format.operation === 'embeddings' ? metadata.attributes : undefined,
    };
  }

  const api: Invocation['api'] = {
    ...format,
    readRequest(body) {
      const metadata = format.readRequest(body);
      const attributes = {
        ...metadata.attributes,
        [Attr.openaiApiType]: undefined,
        [Attr.bedrockGuardrailId]: asModel(input.guardrailIdentifier),
      };
      return { ...metadata, model: input.modelId, stream: isStream, attributes };
    },
    foldChunk(accumulator = {}, event) {
      const chunk = parseBody(event.chunk?.bytes);
      accumulator.body = format.foldChunk?.(accumulator.body, chunk);
      accumulator.counts =
        (chunk['amazon-bedrock-invocationMetrics'] as WireUsage | undefined) ?? accumulator.counts;
      return accumulator;
    },
    readResponse,
    getOutputMessages: ({ body }) => (body && format.getOutputMessages?.(body)) ?? [],
  };
  return {
    api,
    request,
    parseOutput(output, headers) {
      serviceOptions = { tier: output.serviceTier, latency: output.performanceConfigLatency };
      return { body: parseBody(output.body), counts: headers && readUsageHeaders(headers) };
    },
  };
}
