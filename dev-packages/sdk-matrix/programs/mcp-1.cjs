const { randomUUID } = require('node:crypto');
const { callOverStdioAndHttp, PEER_INFO, serveHttp, WEATHER_RESULT } = require('./mcp-session.cjs');

module.exports = async (loadModule, role) => {
  const loadSdkModule = (path) => loadModule(`@modelcontextprotocol/sdk/${path}.js`);
  if (!role) {
    const { Client } = await loadSdkModule('client/index');
    const { StdioClientTransport } = await loadSdkModule('client/stdio');
    const { StreamableHTTPClientTransport } = await loadSdkModule('client/streamableHttp');
    return callOverStdioAndHttp(
      () => new Client(PEER_INFO),
      StdioClientTransport,
      StreamableHTTPClientTransport,
    );
  }
  const server = new (await loadSdkModule('server/mcp')).McpServer(PEER_INFO);
  server.tool('weather', () => WEATHER_RESULT);
  if (role === 'stdio')
    return server.connect(new (await loadSdkModule('server/stdio')).StdioServerTransport());
  const { StreamableHTTPServerTransport } = await loadSdkModule('server/streamableHttp');
  const transport = new StreamableHTTPServerTransport({ sessionIdGenerator: randomUUID });
  await server.connect(transport);
  serveHttp((request, response) => transport.handleRequest(request, response));
};
