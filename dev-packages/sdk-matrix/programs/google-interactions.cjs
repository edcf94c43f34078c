module.exports = async (loadModule) => {
  const { interactions } = new (await loadModule('@google/genai')).GoogleGenAI({
    apiKey: 'scripted',
    httpOptions: { baseUrl: process.env.GOOGLE_GEMINI_BASE_URL },
  });
  const request = { model: 'scripted', input: 'Hello' };
  console.log((await interactions.create(request)).steps);
  for await (const event of await interactions.create({ ...request, stream: true }))
    console.log(event);
};
