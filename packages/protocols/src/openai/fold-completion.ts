import { asArray, asCount } from '../coerce.ts';
import type {
  ChatMessage,
  Choice,
  Completion,
  WireFunctionCall,
  WireToolCall,
} from './chat-types.ts';
import { extractText } from './parts.ts';

const appendText = (text: unknown, suffix: string): string =>
  typeof text === 'string' ? text + suffix : suffix;

function foldFunctionCall(call: WireFunctionCall, delta: WireFunctionCall): void {
  call.name ||= delta.name;
  if (typeof delta.arguments === 'string')
    call.arguments = appendText(call.arguments, delta.arguments);
}

function foldToolCall(calls: WireToolCall[], delta: WireToolCall): void {
  // Gemini sends parallel tool calls with the same `index`, or none. Only `id` distinguishes them.
  let call = calls.findLast(
    ({ index, id }) => index === delta.index && (!delta.id || !id || id === delta.id),
  );
  if (!call) calls.push((call = { index: delta.index }));
  call.id ||= delta.id;
  const { name, input } = delta.custom ?? {};
  foldFunctionCall((call.function ??= {}), delta.function ?? { name, arguments: input });
}

function foldDelta(message: ChatMessage, delta: ChatMessage): void {
  const { content, refusal, audio } = delta;
  const reasoning = delta.reasoning_content ?? delta.reasoning;
  if (typeof content === 'string') message.content = appendText(message.content, content);
  else if (content) {
    for (const part of asArray(content))
      foldDelta(message, { content: part?.text, reasoning: extractText(part?.thinking) });
  }
  if (reasoning && typeof reasoning === 'string')
    message.reasoning = appendText(message.reasoning, reasoning);
  if (refusal) message.refusal = appendText(message.refusal, refusal);
  if (audio?.transcript)
    message.audio = { transcript: appendText(message.audio?.transcript, audio.transcript) };
  if (delta.function_call) foldFunctionCall((message.function_call ??= {}), delta.function_call);
  if (delta.tool_calls) {
    for (const call of asArray(delta.tool_calls))
      if (call) foldToolCall((message.tool_calls ??= []), call);
  }
}

function foldChoice(choices: Choice[], choiceDelta: Choice): void {
  const index = asCount(choiceDelta.index) ?? 0;
  let choice =
    choices[index]?.index === index
      ? choices[index]
      : choices.find((existingChoice) => existingChoice.index === index);
  if (!choice) {
    choices.push((choice = { index }));
    choices.sort((left, right) => (left.index ?? 0) - (right.index ?? 0));
  }
  if (choiceDelta.delta) foldDelta((choice.message ??= { role: 'assistant' }), choiceDelta.delta);
  else if (typeof choiceDelta.text === 'string')
    choice.text = appendText(choice.text, choiceDelta.text);
  if (choiceDelta.finish_reason) choice.finish_reason = choiceDelta.finish_reason;
  if (choiceDelta.error) choice.error = choiceDelta.error;
}

/** Merges a Chat Completions or legacy Completions chunk into `accumulator`. */
export function foldCompletion(accumulator: Completion | undefined, chunk: Completion): Completion {
  const completion = accumulator ?? { choices: [] };
  // Azure's first chunk has an empty id and model.
  completion.id ||= chunk.id;
  completion.model ||= chunk.model;
  if (chunk.service_tier) completion.service_tier = chunk.service_tier;
  if (chunk.system_fingerprint) completion.system_fingerprint = chunk.system_fingerprint;
  let usage = chunk.usage ?? chunk.x_groq?.usage;
  for (const choiceDelta of asArray(chunk.choices)) {
    if (!choiceDelta) continue;
    foldChoice(completion.choices as Choice[], choiceDelta);
    usage ??= choiceDelta.usage;
  }
  if (usage) completion.usage = { ...usage };
  return completion;
}
