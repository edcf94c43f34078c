// A stub for both providers, so that the example needs no API key.
import type { ProviderRequest, Turn } from '@spanglass/test-utils/provider';

interface Message {
  role: string;
  content: string;
}

function getInvestigatorTurn(messages: Message[]): Turn {
  const question = messages[1]?.content ?? '';
  const orderId = /A-\d+/.exec(question)?.[0];
  const plan = question.includes('refund') ? ['look_up_order', 'refund'] : ['look_up_order'];
  const stepIndex = messages.filter(({ role }) => role === 'tool').length;
  const name = plan[stepIndex];
  return {
    model: 'gpt-4o-mini-2024-07-18',
    usage: { input: 1200 + 100 * stepIndex, cacheRead: stepIndex > 0 ? 1024 : 0, output: 30 },
    delayMs: 30,
    ...(name
      ? { toolCalls: [{ name, arguments: { orderId } }] }
      : { text: `Order ${orderId} ${stepIndex > 1 ? 'has been refunded' : 'arrives tomorrow'}.` }),
  };
}

export function getScriptedTurn({ url, body }: ProviderRequest): Turn {
  const messages: Message[] = body.messages;
  if (url.endsWith('/chat/completions')) return getInvestigatorTurn(messages);
  return {
    model: 'claude-haiku-4-5-20251001',
    text: `Thank you for asking. ${messages[0]?.content}`,
    usage: { input: 200, output: 40 },
    delayMs: 20,
    chunkDelayMs: 2,
  };
}
