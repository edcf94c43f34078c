// A help desk that opens a ticket when its knowledge base has no article.
import OpenAI from 'openai';
import type {
  ChatCompletionMessageParam,
  ChatCompletionTool,
} from 'openai/resources/chat/completions';
import { agent, ToolTimeoutError } from 'spanglass';
import { openTicket, searchKb } from './desk-tools.ts';

export interface Request {
  question: string;
  email: string;
  tenantId: string;
}

/** Version 1.0 has the bug, and 1.1 the fix. */
const VERSION = process.env.DESK_VERSION ?? '1.1';
const MAX_RETRIES = 2;
const PROMPT = 'Answer from the knowledge base. Open a ticket only if it has no article.';
const TOOLS: ChatCompletionTool[] = Object.entries({
  search_kb: 'query',
  open_ticket: 'summary',
}).map(([name, field]) => ({
  type: 'function',
  function: { name, parameters: { type: 'object', properties: { [field]: { type: 'string' } } } },
}));

/** Returns `undefined` if every attempt times out. */
async function searchWithRetries(query: string): Promise<string[] | undefined> {
  for (let attempt = 0; attempt <= MAX_RETRIES; attempt += 1) {
    try {
      return await searchKb({ query });
    } catch (error) {
      if (!(error instanceof ToolTimeoutError)) throw error;
    }
  }
  // The bug in 1.0: an outage is indistinguishable from an empty result.
  return VERSION === '1.0' ? [] : undefined;
}

async function runChatLoop({ question, email, tenantId }: Request): Promise<string> {
  const openai = new OpenAI();
  const messages: ChatCompletionMessageParam[] = [
    { role: 'system', content: PROMPT },
    { role: 'user', content: question },
  ];
  for (;;) {
    const { choices } = await openai.chat.completions.create({
      model: 'desk-model',
      messages,
      tools: TOOLS,
    });
    const message = choices[0]?.message;
    if (!message?.tool_calls) return message?.content ?? '';
    messages.push(message);
    for (const call of message.tool_calls.filter((toolCall) => toolCall.type === 'function')) {
      const { query, summary } = JSON.parse(call.function.arguments);
      const result =
        call.function.name === 'search_kb'
          ? await searchWithRetries(query)
          : await openTicket({ tenantId, email, summary });
      if (!result) return 'Our help pages are down just now. Please ask again in a few minutes.';
      messages.push({ role: 'tool', tool_call_id: call.id, content: JSON.stringify(result) });
    }
  }
}

export function answer(request: Request): Promise<string> {
  return agent('help-desk', { input: request, version: VERSION }, () => runChatLoop(request));
}
