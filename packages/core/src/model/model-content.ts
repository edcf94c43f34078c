import { type ModelApi, passThroughMessage } from '@spanglass/protocols';
import { Attr, type Message, type ToolDefinition } from '@spanglass/semconv';
import type { Operation } from '../runtime/operation.ts';
import { getPolicy } from '../runtime/settings.ts';

type AnyApi = ModelApi<unknown, unknown, unknown>;
type ToMessage = (item: unknown) => Message | Message[] | undefined;

export function getToolDefinitions(
  { toToolDefinitions }: AnyApi,
  tools: readonly unknown[] | undefined,
): ToolDefinition[] {
  return tools && toToolDefinitions
    ? (tools as never[]).flatMap((tool) => toToolDefinitions(tool))
    : [];
}

/** Returns the text or parts of the first user message, which is the default input of a run. */
export function findFirstUserMessage(api: AnyApi, request: unknown): unknown {
  for (const item of api.getInputItems?.(request) ?? []) {
    const message = [(api.toMessage as ToMessage)(item)]
      .flat()
      .find((candidate) => candidate?.role === 'user');
    if (message) return getMessageText([message]) || message.parts;
  }
  return undefined;
}

export function getMessageText(messages: Message[]): string {
  let text = '';
  for (const part of messages[0]?.parts ?? []) {
    if ((part.type === 'text' || part.type === 'refusal') && 'content' in part)
      text += part.content;
  }
  return text;
}

// A framework's request is not the HTTP body, and may contain a model object with the API key.
const capturesRawBody = ({ owner }: Operation): boolean =>
  getPolicy().isRawEnabled && !owner.awaitsSdkCall;

/** Call it when the call starts, because applications mutate their message arrays afterward. */
export function captureRequest(
  operation: Operation,
  api: AnyApi,
  request: unknown,
  tools: readonly unknown[] | undefined,
): void {
  const { privacy } = getPolicy();
  const items = api.getInputItems?.(request);
  if (items?.length)
    operation.captureContent(
      Attr.inputMessages,
      privacy.captureMessages(items, api.toMessage as ToMessage),
    );
  const system = api.getSystemParts?.(request);
  if (system?.length)
    operation.captureContent(Attr.systemInstructions, privacy.captureList(system));
  const definitions = getToolDefinitions(api, tools);
  if (definitions.length > 0)
    operation.captureContent(Attr.toolDefinitions, privacy.captureList(definitions));
  if (capturesRawBody(operation))
    operation.captureContent(Attr.rawRequest, privacy.captureJson(request));
}

/** Stop sequences are the application's free text, such as a speaker's name, so they are content. */
export function captureStopSequences(operation: Operation, sequences: readonly string[]): void {
  const { privacy } = getPolicy();
  (operation.content ??= {})[Attr.requestStopSequences] = sequences.map(
    (sequence) => privacy.captureText(sequence).text,
  );
}

export function captureResponse(operation: Operation, response: unknown, output: Message[]): void {
  const { privacy } = getPolicy();
  if (output.length > 0)
    operation.captureContent(
      Attr.outputMessages,
      privacy.captureMessages(output, passThroughMessage),
    );
  if (capturesRawBody(operation))
    operation.captureContent(Attr.rawResponse, privacy.captureJson(response));
}
