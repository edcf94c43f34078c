module.exports = async (loadModule) => {
  const client = new (await loadModule('@anthropic-ai/sdk')).Anthropic({
    baseURL: process.env.ANTHROPIC_BASE_URL,
  });
  const request = {
    model: 'scripted',
    max_tokens: 50,
    messages: [{ role: 'user', content: 'Hello' }],
  };
  console.log(await client.messages.create(request));
  for await (const event of await client.messages.create({ ...request, stream: true }))
    console.log(event);
  console.log(await client.messages.stream(request).finalMessage());
};
