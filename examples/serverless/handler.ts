// Set NODE_OPTIONS="--import spanglass/register" in the function's environment.
import OpenAI from 'openai';
import { agent, flush } from 'spanglass';

export interface Question {
  text: string;
  userId: string;
  sessionId: string;
}

const openai = new OpenAI();

export async function handler({ text, userId, sessionId }: Question): Promise<string> {
  try {
    return await agent('helpdesk', { input: text, userId, conversationId: sessionId }, async () => {
      const { choices } = await openai.chat.completions.create({
        model: 'gpt-4o-mini',
        messages: [{ role: 'user', content: text }],
      });
      return choices[0]?.message.content ?? '';
    });
  } finally {
    // The platform may freeze the process as soon as this returns, and never resume it.
    await flush();
  }
}
