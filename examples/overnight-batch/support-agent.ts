// A typical support agent, with retries, wrapped errors and a step limit.
import Anthropic from '@anthropic-ai/sdk';
import OpenAI from 'openai';
import type { ChatCompletionMessageParam } from 'openai/resources/chat/completions';
import { agent } from 'spanglass';
import type { Tools } from './shop.ts';
import type { Ticket } from './tickets.ts';

interface ClientOptions {
  apiKey: string;
  baseURL: string;
  fetch: typeof fetch;
}

interface Resolution {
  resolved: boolean;
  summary: string;
}

const MAX_STEPS = 12;
const MAX_ATTEMPTS = 3;

/** Retries `operation` on a timeout. Any other error is returned to the model as the result. */
async function callTool(operation: () => Promise<unknown> | undefined): Promise<unknown> {
  for (let attempt = 1; attempt <= MAX_ATTEMPTS; attempt++) {
    try {
      return await operation();
    } catch (error) {
      const { name, message } = error as Error;
      if (name !== 'ToolTimeoutError') return { error: message };
    }
  }
  throw new Error('Tool call failed: timeout');
}

export function createAgent(
  clientOptions: ClientOptions,
): (ticket: Ticket, tools: Tools) => Promise<string> {
  const openai = new OpenAI(clientOptions);
  const anthropic = new Anthropic(clientOptions);

  async function investigateTicket({ id, question }: Ticket, tools: Tools): Promise<Resolution> {
    const messages: ChatCompletionMessageParam[] = [
      { role: 'system', content: 'Resolve the ticket. Answer in JSON: { resolved, summary }.' },
      { role: 'user', content: question },
    ];
    const toolDefinitions = Object.keys(tools).map((name) => ({
      type: 'function' as const,
      function: { name },
    }));
    for (let step = 0; step < MAX_STEPS; step++) {
      const { choices } = await openai.chat.completions.create(
        { model: 'gpt-4o', max_completion_tokens: 400, messages, tools: toolDefinitions },
        { headers: { 'x-ticket': id } },
      );
      const message = choices[0]?.message;
      if (!message?.tool_calls) return JSON.parse(message?.content ?? '');
      messages.push(message);
      for (const call of message.tool_calls.filter((toolCall) => toolCall.type === 'function')) {
        const { name, arguments: argumentsJson } = call.function;
        const result = await callTool(() => tools[name]?.(JSON.parse(argumentsJson)));
        messages.push({ role: 'tool', tool_call_id: call.id, content: JSON.stringify(result) });
      }
    }
    throw new Error(`No answer after ${MAX_STEPS} steps`);
  }

  function writeReply({ id }: Ticket, summary: string): Promise<string> {
    const messages = [{ role: 'user' as const, content: summary }];
    return anthropic.messages
      .stream(
        { model: 'claude-haiku-4-5', max_tokens: 300, system: 'Write a short reply.', messages },
        { headers: { 'x-ticket': id } },
      )
      .finalText();
  }

  return (ticket, tools) => {
    const { id: taskId, question: input, userId, feature } = ticket;
    return agent('support', { input, taskId, userId, feature, version: '2.1.0' }, async (run) => {
      const { resolved, summary } = await investigateTicket(ticket, tools);
      if (!resolved) run.fail('The ticket is unresolved');
      return summary && writeReply(ticket, summary);
    });
  };
}
