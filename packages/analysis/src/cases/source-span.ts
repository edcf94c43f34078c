import { asArray, isObject, tryRead } from '@spanglass/protocols';
import { Attr } from '@spanglass/semconv';

/** The fields of a stored span that a case is built from. `content` is unvalidated. */
export interface SourceSpan {
  spanId: string;
  parentSpanId: string | null;
  kind: 'agent' | 'model' | 'tool' | 'retrieval' | 'memory' | 'guardrail' | 'other';
  durationMs: number;
  failed: boolean;
  errorType: string | null;
  errorCode: string | null;
  errorMessage: string | null;
  httpStatus: number | null;
  agent: string | null;
  counted: boolean;
  requestModel: string | null;
  responseModel: string | null;
  finishReasons: string[];
  inputTokens: number | null;
  outputTokens: number | null;
  cacheReadTokens: number | null;
  cacheWriteTokens: number | null;
  reasoningTokens: number | null;
  costUsd: number | null;
  tool: string | null;
  toolStatus: string | null;
  sideEffect: boolean;
  attributes: Record<string, string>;
  events: { attributes: Record<string, string> }[];
  contentExpired: boolean;
  content?: { name: string; value: string }[];
}

type JsonObject = Record<string, unknown>;

export const getContentText = (span: SourceSpan, name: string): string | undefined =>
  span.content?.find((item) => item.name === name)?.value;

export const parseJsonOrText = (text: string): unknown =>
  (tryRead(() => [JSON.parse(text)]) ?? [text])[0];

export function getContentValue(span: SourceSpan, name: string): unknown {
  const text = getContentText(span, name);
  return text === undefined ? undefined : parseJsonOrText(text);
}

export const filterObjects = (list: unknown): JsonObject[] =>
  asArray(list as unknown[]).filter(isObject);

export const getMessageParts = (
  message: JsonObject | undefined,
  ...types: string[]
): JsonObject[] =>
  filterObjects(message?.parts).filter(({ type }) => types.includes(type as string));

export const getMessageText = (message: JsonObject | undefined): string =>
  getMessageParts(message, 'text', 'refusal')
    .map(({ content }) => (typeof content === 'string' ? content : ''))
    .join('');

export const getInputMessages = (span: SourceSpan): JsonObject[] =>
  filterObjects(getContentValue(span, Attr.inputMessages));

export const getOutputMessage = (span: SourceSpan): JsonObject | undefined =>
  filterObjects(getContentValue(span, Attr.outputMessages))[0];
