// A support agent on OpenAI, which delegates writing the reply to a second agent on Anthropic.
import Anthropic from '@anthropic-ai/sdk';
import OpenAI from 'openai';
import type {
  ChatCompletionMessageParam,
  ChatCompletionTool,
} from 'openai/resources/chat/completions';
import { agent } from 'spanglass';
import { checkQuestion, searchHelp, tools } from './shop.ts';

export interface Ticket {
  id: string;
  userId: string;
  question: string;
}

const TOOL_DEFINITIONS: ChatCompletionTool[] = Object.keys(tools).map((name) => ({
  type: 'function',
  function: {
    name,
    parameters: {
      type: 'object',
      properties: { orderId: { type: 'string' } },
      required: ['orderId'],
    },
  },
}));

async function investigateQuestion(question: string): Promise<string> {
  const openai = new OpenAI();
  const messages: ChatCompletionMessageParam[] = [
    {
      role: 'system',
      content: `You work in a shop's support team. Help pages: ${JSON.stringify(await searchHelp(question))}`,
    },
    { role: 'user', content: question },
  ];
  for (;;) {
    const { choices } = await openai.chat.completions.create({
      model: 'gpt-4o-mini',
      messages,
      tools: TOOL_DEFINITIONS,
    });
    const message = choices[0]?.message;
    if (!message?.tool_calls) return message?.content ?? '';
    messages.push(message);
    for (const call of message.tool_calls.filter((toolCall) => toolCall.type === 'function')) {
      const result = await tools[call.function.name]?.(JSON.parse(call.function.arguments));
      messages.push({ role: 'tool', tool_call_id: call.id, content: JSON.stringify(result) });
    }
  }
}

function writeReply(findings: string): Promise<string> {
  return agent('writer', () =>
    new Anthropic().messages
      .stream({
        model: 'claude-haiku-4-5',
        max_tokens: 300,
        system: 'Turn these findings into a short, friendly reply.',
        messages: [{ role: 'user', content: findings }],
      })
      .finalText(),
  );
}

export function answerTicket({ id, userId, question }: Ticket): Promise<string> {
  return agent(
    'support',
    {
      input: question,
      taskId: id,
      conversationId: id,
      userId,
      feature: 'orders',
      version: '1.4.2',
    },
    async () => {
      if (checkQuestion(question) === 'blocked') return 'I can only help with orders.';
      return writeReply(await investigateQuestion(question));
    },
  );
}
