module.exports = async (loadModule) => {
  const { tool } = await loadModule('@langchain/core/tools');
  const { createReactAgent } = await loadModule('@langchain/langgraph/prebuilt');
  const { ChatOpenAI } = await loadModule('@langchain/openai');
  const { z } = await loadModule('zod');
  const agent = createReactAgent({
    llm: new ChatOpenAI({
      model: 'scripted',
      configuration: { baseURL: process.env.OPENAI_BASE_URL },
    }),
    tools: [tool(() => 'sunny', { name: 'weather', schema: z.object({}) })],
  });
  const input = { messages: [{ role: 'user', content: 'Oslo?' }] };
  console.log((await agent.invoke(input)).messages.at(-1).content);
  for await (const [message] of await agent.stream(input, { streamMode: 'messages' }))
    console.log(message.content);
};
