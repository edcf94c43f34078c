import type { FunctionCall, Part, PartialArg } from '@google/genai';
import { asArray, asCount, isObject } from '../coerce.ts';
import type { WireUsage } from './usage.ts';

export interface Candidate {
  index?: number;
  content?: { parts?: Part[] };
  finishReason?: string | number;
  groundingMetadata?: { webSearchQueries?: string[] };
}

export interface WireResponse {
  responseId?: string;
  modelVersion?: string;
  candidates?: Candidate[];
  promptFeedback?: { blockReason?: string | number };
  usageMetadata?: WireUsage;
}

const MAX_CANDIDATES = 100;
const MAX_LIST_INDEX = 100_000;

/** Vertex can stream function call arguments as values at JSON paths, such as `$.stops[0].city`. */
function foldArgument(call: FunctionCall, delta: PartialArg): void {
  const keys = delta.jsonPath?.match(/[^$.[\]'"]+/g) ?? [];
  let parent: Record<string, unknown> = (call.args ??= {});
  for (const [depth, key] of keys.entries()) {
    const isOutOfRange = Array.isArray(parent) && !(Number(key) < MAX_LIST_INDEX);
    if (key === '__proto__' || isOutOfRange) return;
    const currentValue = Object.hasOwn(parent, key) ? parent[key] : undefined;
    const nextKey = keys[depth + 1];
    if (nextKey !== undefined) {
      parent = parent[key] = (
        isObject(currentValue) ? currentValue : nextKey === '0' ? [] : {}
      ) as typeof parent;
    } else if (delta.stringValue === undefined) {
      parent[key] =
        delta.numberValue ?? delta.boolValue ?? ('nullValue' in delta ? null : currentValue);
    } else parent[key] = (typeof currentValue === 'string' ? currentValue : '') + delta.stringValue;
  }
}

function foldCall(parts: Part[], { id, name, args, partialArgs }: FunctionCall): void {
  if (name) parts.push({ functionCall: { id, name, args: structuredClone(args) } });
  const call = parts.at(-1)?.functionCall;
  if (call) for (const delta of asArray(partialArgs)) foldArgument(call, delta);
}

function foldPart(parts: Part[], part: Part): void {
  const lastPart = parts.at(-1);
  if (part.functionCall) foldCall(parts, part.functionCall);
  else if (part.text === undefined) parts.push({ ...part });
  else if (lastPart?.text !== undefined && !lastPart.thought === !part.thought)
    lastPart.text += part.text;
  else if (part.text) parts.push({ text: part.text, thought: part.thought });
}

export function foldResponse(
  accumulator: WireResponse | undefined,
  chunk: WireResponse,
): WireResponse {
  const response = accumulator ?? {};
  response.responseId ??= chunk.responseId;
  response.modelVersion ??= chunk.modelVersion;
  response.promptFeedback ??= chunk.promptFeedback;
  // Token counts are cumulative and may decrease. Vertex sends them only in the last chunk.
  if (chunk.usageMetadata) Object.assign((response.usageMetadata ??= {}), chunk.usageMetadata);
  for (const delta of asArray(chunk.candidates)) {
    const index = asCount(delta?.index) ?? 0;
    if (!delta || index >= MAX_CANDIDATES) continue;
    const candidate = ((response.candidates ??= [])[index] ??= { content: { parts: [] } });
    for (const part of asArray(delta.content?.parts))
      if (part) foldPart(candidate.content?.parts as Part[], part);
    if (delta.finishReason) candidate.finishReason = delta.finishReason;
    if (delta.groundingMetadata?.webSearchQueries)
      candidate.groundingMetadata = delta.groundingMetadata;
  }
  return response;
}
