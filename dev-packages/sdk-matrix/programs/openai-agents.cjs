module.exports = async (loadModule) => {
  const agents = await loadModule('@openai/agents');
  const { z } = await loadModule('zod');
  // Removes the default processor, which uploads traces to OpenAI.
  agents.setTraceProcessors([]);
  agents.setDefaultModelProvider(
    new agents.OpenAIProvider({ baseURL: process.env.OPENAI_BASE_URL }),
  );
  const weather = agents.tool({
    name: 'weather',
    description: 'The weather',
    parameters: z.object({}),
    execute: () => 'sunny',
  });
  const agent = new agents.Agent({ name: 'forecaster', model: 'scripted', tools: [weather] });
  console.log((await agents.run(agent, 'Oslo?')).finalOutput);
  const streamResult = await agents.run(agent, 'Oslo?', { stream: true });
  for await (const text of streamResult.toTextStream()) console.log(text);
};
