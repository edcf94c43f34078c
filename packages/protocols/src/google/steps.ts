import { createBlobPart } from '@spanglass/redaction';
import type { Message, Modality, Part } from '@spanglass/semconv';
import { asArray, parseArguments } from '../coerce.ts';

/** The union of the fields that are read from all step and content types of an interaction. */
export interface Step {
  type?: string;
  /** Set on turns, which API versions that predate steps use. */
  role?: string;
  id?: string;
  call_id?: string;
  name?: string;
  text?: string;
  data?: string;
  uri?: string;
  mime_type?: string;
  arguments?: unknown;
  result?: unknown;
  content?: Step[] | string;
  summary?: Step[];
}

const MEDIA_TYPES = new Set(['image', 'audio', 'video', 'document']);
const ROLES = new Map([
  ['system_input', 'system'],
  ['function_result', 'tool'],
  ['model_output', 'assistant'],
  ['thought', 'assistant'],
]);

export function convertStepToParts(step: Step | string | undefined): Part[] {
  if (typeof step === 'string') return [{ type: 'text', content: step }];
  if (!step) return [];
  const { type = 'unknown', id, name, content, mime_type } = step;
  if (content) return [content].flat().flatMap(convertStepToParts);
  if (type === 'text') return convertStepToParts(step.text);
  if (type === 'thought') {
    const summary = asArray(step.summary)
      .map((part) => part?.text ?? '')
      .join('');
    return summary ? [{ type: 'reasoning', content: summary }] : [];
  }
  if (MEDIA_TYPES.has(type)) {
    const modality = type as Modality;
    return [
      step.uri
        ? { type: 'uri', modality, mime_type, uri: step.uri }
        : createBlobPart(step.data, mime_type, modality),
    ];
  }
  const toolArguments = parseArguments(step.arguments);
  if (type === 'function_call')
    return [{ type: 'tool_call', id, name: name ?? '', arguments: toolArguments }];
  if (type === 'function_result')
    return [{ type: 'tool_call_response', id: step.call_id, response: step.result ?? null }];
  const [, tool, direction] = /^(.+)_(call|result)$/.exec(type) ?? [];
  if (!tool) return /_(input|output)$/.test(type) ? [] : [{ type }];
  const call = { type: tool, arguments: toolArguments };
  const result = { type: tool, output: step.result };
  return direction === 'call'
    ? [{ type: 'server_tool_call', id, name: name ?? tool, server_tool_call: call }]
    : [{ type: 'server_tool_call_response', id: step.call_id, server_tool_call_response: result }];
}

export function getStepRole(step: Step | string | undefined): string {
  const { type = '', role } = typeof step === 'object' && step ? step : {};
  if (role) return role === 'model' ? 'assistant' : role;
  return ROLES.get(type) ?? (/_(call|result)$/.test(type) ? 'assistant' : 'user');
}

/** Normalizes `input`, which is either steps or the content of one user message. */
export function toSteps(input: unknown): readonly unknown[] {
  const items = [input ?? []].flat() as Step[];
  const isContent = (item: Step): boolean =>
    item?.type === 'text' || MEDIA_TYPES.has(item?.type ?? '');
  return items.length > 0 && items.every(isContent) ? [{ content: items }] : items;
}

export function convertStepToMessage(step: Step | string | undefined): Message | undefined {
  const parts = convertStepToParts(step);
  return parts.length > 0 ? { role: getStepRole(step), parts } : undefined;
}
