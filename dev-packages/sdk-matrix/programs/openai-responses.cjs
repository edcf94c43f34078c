module.exports = async (loadModule) => {
  const client = new (await loadModule('openai')).OpenAI({ baseURL: process.env.OPENAI_BASE_URL });
  const request = { model: 'scripted', input: 'Hello' };
  console.log(await client.responses.create(request));
  for await (const event of await client.responses.create({ ...request, stream: true }))
    console.log(event);
};
