module.exports = async (loadModule) => {
  const sdk = await loadModule('openai');
  console.log(Object.keys(sdk));
  const client = new sdk.OpenAI({ baseURL: process.env.OPENAI_BASE_URL });
  const request = { model: 'scripted', messages: [{ role: 'user', content: 'Hello' }] };
  const { data, response } = await client.chat.completions.create(request).withResponse();
  console.log(data, response.status);
  const streamRequest = { ...request, stream: true, stream_options: { include_usage: true } };
  for await (const chunk of await client.chat.completions.create(streamRequest)) console.log(chunk);
  console.log(await client.embeddings.create({ model: 'scripted', input: 'Hello' }));
};
