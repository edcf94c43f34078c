import { passThroughMessage } from '@spanglass/protocols';
import { Attr, type Message } from '@spanglass/semconv';
import type { Operation } from '../runtime/operation.ts';
import { getPolicy } from '../runtime/settings.ts';

/**
 * Captures an agent's input or output as one message. A non-string `value` is serialized as JSON.
 */
export function captureAgentMessage(
  operation: Operation,
  role: 'user' | 'assistant',
  value: unknown,
): void {
  const { privacy } = getPolicy();
  const json = typeof value === 'string' ? undefined : privacy.captureJson(value);
  const message: Message = {
    role,
    parts: [{ type: 'text', content: json?.text ?? (value as string) }],
  };
  if (role === 'assistant') message.finish_reason = 'stop';
  const { text, truncated } = privacy.captureMessages([message], passThroughMessage);
  const key = role === 'user' ? Attr.inputMessages : Attr.outputMessages;
  operation.captureContent(key, { text, truncated: truncated || json?.truncated === true });
}
