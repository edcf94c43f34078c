module.exports = async (loadModule) => {
  const ai = await loadModule('ai');
  const { createOpenAI } = await loadModule('@ai-sdk/openai');
  const { z } = await loadModule('zod');
  const request = {
    model: createOpenAI({ baseURL: process.env.OPENAI_BASE_URL }).chat('scripted'),
    prompt: 'Oslo?',
    tools: { weather: ai.tool({ inputSchema: z.object({}), execute: () => 'sunny' }) },
    stopWhen: ai.stepCountIs(3),
  };
  console.log((await ai.generateText(request)).text);
  for await (const text of ai.streamText(request).textStream) console.log(text);
};
