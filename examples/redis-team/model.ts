import OpenAI from 'openai';

const openai = new OpenAI();

export async function callModel(role: string, task: string): Promise<string> {
  const { choices } = await openai.chat.completions.create({
    model: 'gpt-4o-mini',
    messages: [
      { role: 'system', content: `You are the ${role} of a small editorial team.` },
      { role: 'user', content: task },
    ],
  });
  return choices[0]?.message.content ?? '';
}
