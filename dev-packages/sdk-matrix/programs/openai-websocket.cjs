const { once } = require('node:events');
const { WebSocketServer } = require('ws');

const EVENTS = [
  { type: 'response.created', response: { id: 'resp_1', status: 'in_progress' } },
  {
    type: 'response.completed',
    response: { id: 'resp_1', status: 'completed', usage: { input_tokens: 12, output_tokens: 5 } },
  },
];

module.exports = async (loadModule) => {
  const server = new WebSocketServer({ port: 0, host: '127.0.0.1' });
  server.on('connection', (socket) =>
    socket.on('message', () => EVENTS.forEach((event) => socket.send(JSON.stringify(event)))),
  );
  await once(server, 'listening');
  const { OpenAI } = await loadModule('openai');
  const { ResponsesWS } = await loadModule('openai/resources/responses/ws');
  // Early releases connect with `wss:` regardless of the base URL's scheme.
  const createConnection = () => require('node:net').connect(server.address().port, '127.0.0.1');
  const connection = new ResponsesWS(new OpenAI({ baseURL: process.env.OPENAI_BASE_URL }), {
    createConnection,
  });
  connection.socket.on('open', () =>
    connection.send({ type: 'response.create', model: 'scripted', input: 'Hello' }),
  );
  console.log(await connection.emitted('response.completed'));
  connection.close();
  server.close();
};
