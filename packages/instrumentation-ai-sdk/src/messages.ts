import { getMessageText } from '@spanglass/core';
import { asArray, isObject, parseArguments } from '@spanglass/protocols';
import { createBlobPart, createMediaUrlPart } from '@spanglass/redaction';
import type { Message, Modality, Part } from '@spanglass/semconv';
import type { ContentPart, ModelMessage, ModelRequest } from './telemetry-types.ts';

function toMediaPart({ type, image, data = image, mediaType }: ContentPart): Part {
  const mediaCategory = /^(image|video|audio)\b/.exec(mediaType ?? type)?.[1];
  const modality = (mediaCategory ?? 'document') as Modality;
  const source = isObject(data) && 'type' in data ? (data.data ?? data.url) : data;
  if (source instanceof URL || (typeof source === 'string' && /^[a-z][\w+-]{1,9}:/i.test(source)))
    return createMediaUrlPart(String(source), modality);
  return source === undefined
    ? { type: `${modality}_reference` }
    : createBlobPart(source, mediaType, modality);
}

function getToolOutput({ output }: ContentPart): unknown {
  return isObject(output) && 'value' in output ? output.value : (output ?? null);
}

function toPart(part: ContentPart): Part {
  const { type, toolCallId: id, toolName: name = '' } = part;
  switch (type) {
    case 'text':
    case 'reasoning':
      return { type, content: part.text ?? '' };
    case 'image':
    case 'file':
      return toMediaPart(part);
    case 'tool-call':
      return part.providerExecuted
        ? { type: 'server_tool_call', id, name, server_tool_call: { type: name } }
        : { type: 'tool_call', id, name, arguments: parseArguments(part.input || {}) };
    case 'tool-result':
      // Only provider-executed tools have results inside a response, in the field `result`.
      return 'result' in part
        ? { type: 'server_tool_call_response', id, server_tool_call_response: { type: name } }
        : { type: 'tool_call_response', id, response: getToolOutput(part) };
    default:
      return { type };
  }
}

/** Drops `custom` parts, which hold internal data of a provider package. */
export const toParts = (content: ContentPart[] | undefined): Part[] =>
  asArray(content)
    .filter(({ type }) => type !== 'custom')
    .map(toPart);

export function toMessage({ role, content }: ModelMessage): Message {
  const parts = typeof content === 'string' ? [{ type: 'text', content }] : toParts(content);
  return { role, parts };
}

export function getInstructionTexts(instructions: ModelRequest['instructions']): string[] {
  return [instructions ?? []]
    .flat()
    .map((instruction) =>
      typeof instruction === 'string' ? instruction : getMessageText([toMessage(instruction)]),
    );
}

/** Returns `prompt` if it is a string, else the text of its last user message. */
export function getLastUserText(prompt: string | ModelMessage[] | undefined): string | undefined {
  const message = asArray(prompt).findLast(({ role }) => role === 'user');
  return (
    (typeof prompt === 'string' ? prompt : message && getMessageText([toMessage(message)])) ||
    undefined
  );
}
