// An MCP program runs as the client, and spawns itself as the server: over stdio, then over HTTP.
const { spawn } = require('node:child_process');
const { once } = require('node:events');
const { createServer } = require('node:http');

const getServerArguments = (role) => [...process.execArgv, ...process.argv.slice(1, 3), role];

async function callWeather(client, transport) {
  await client.connect(transport);
  console.log((await client.callTool({ name: 'weather', arguments: {} })).content);
  await client.close();
}

exports.PEER_INFO = { name: 'forecaster', version: '1' };

exports.WEATHER_RESULT = { content: [{ type: 'text', text: 'sunny' }] };

exports.serveHttp = (handleRequest) => {
  const server = createServer(handleRequest).listen(0, '127.0.0.1', () =>
    console.log(server.address().port),
  );
  process.stdin.resume().on('end', () => server.close().closeAllConnections());
};

exports.callOverStdioAndHttp = async (createClient, StdioTransport, HttpTransport) => {
  const { execPath: command, env } = process;
  await callWeather(
    createClient(),
    new StdioTransport({ command, env, args: getServerArguments('stdio') }),
  );
  const server = spawn(command, getServerArguments('http'), { stdio: ['pipe', 'pipe', 'inherit'] });
  const [port] = await once(server.stdout, 'data');
  await callWeather(
    createClient(),
    new HttpTransport(new URL(`http://127.0.0.1:${Number(port)}/mcp`)),
  );
  server.stdin.end();
};
