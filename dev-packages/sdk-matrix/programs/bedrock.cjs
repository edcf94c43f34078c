module.exports = async (loadModule) => {
  const sdk = await loadModule('@aws-sdk/client-bedrock-runtime');
  const credentials = { accessKeyId: 'scripted', secretAccessKey: 'scripted' };
  const createClient = (endpoint) => new sdk.BedrockRuntimeClient({ endpoint, credentials });
  let client = createClient(process.env.AWS_ENDPOINT_URL_BEDROCK_RUNTIME);
  // Old releases use HTTP/1.1, so they connect to the provider's HTTP/1.1 port.
  if (client.config.requestHandler.metadata.handlerProtocol !== 'h2')
    client = createClient(process.env.ANTHROPIC_BASE_URL);
  const converseInput = {
    modelId: 'scripted',
    messages: [{ role: 'user', content: [{ text: 'Hello' }] }],
  };
  console.log((await client.send(new sdk.ConverseCommand(converseInput))).output);
  const { stream } = await client.send(new sdk.ConverseStreamCommand(converseInput));
  for await (const event of stream) console.log(event);

  const messages = [{ role: 'user', content: 'Hello' }];
  const invokeInput = {
    modelId: 'scripted',
    body: JSON.stringify({ anthropic_version: 'bedrock-2023-05-31', messages }),
  };
  console.log(
    (await client.send(new sdk.InvokeModelCommand(invokeInput))).body.transformToString(),
  );
  const { body } = await client.send(new sdk.InvokeModelWithResponseStreamCommand(invokeInput));
  for await (const { chunk } of body) console.log(Buffer.from(chunk.bytes).toString());
  client.destroy();
};
