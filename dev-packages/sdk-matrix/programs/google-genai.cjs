const weather = {
  tool: async () => ({ functionDeclarations: [{ name: 'weather' }] }),
  callTool: async () => [{ functionResponse: { name: 'weather', response: { sky: 'sunny' } } }],
};

module.exports = async (loadModule) => {
  const { GoogleGenAI } = await loadModule('@google/genai');
  const { models } = new GoogleGenAI({
    apiKey: 'scripted',
    httpOptions: { baseUrl: process.env.GOOGLE_GEMINI_BASE_URL },
  });
  const request = { model: 'scripted', contents: 'Hello' };
  for await (const chunk of await models.generateContentStream(request)) console.log(chunk.text);
  console.log((await models.generateContent({ ...request, config: { tools: [weather] } })).text);
  console.log((await models.embedContent(request)).embeddings);
};
