const { callOverStdioAndHttp, PEER_INFO, serveHttp, WEATHER_RESULT } = require('./mcp-session.cjs');

module.exports = async (loadModule, role) => {
  if (!role) {
    const { Client, StreamableHTTPClientTransport } = await loadModule(
      '@modelcontextprotocol/client',
    );
    const { StdioClientTransport } = await loadModule('@modelcontextprotocol/client/stdio');
    function createClient() {
      const options = { capabilities: { elicitation: {} }, versionNegotiation: { mode: 'auto' } };
      const client = new Client(PEER_INFO, options);
      client.setRequestHandler('elicitation/create', () => ({ action: 'accept', content: {} }));
      return client;
    }
    return callOverStdioAndHttp(createClient, StdioClientTransport, StreamableHTTPClientTransport);
  }
  const { createMcpHandler, inputRequired, McpServer } = await loadModule(
    '@modelcontextprotocol/server',
  );
  // The tool returns `input_required` first, so one call sends two requests.
  const elicitation = { message: 'Outdoors?', requestedSchema: { type: 'object', properties: {} } };
  function createServer() {
    const server = new McpServer(PEER_INFO);
    server.registerTool('weather', {}, ({ mcpReq }) =>
      mcpReq.inputResponses
        ? WEATHER_RESULT
        : inputRequired({ inputRequests: { location: inputRequired.elicit(elicitation) } }),
    );
    return server;
  }
  if (role === 'stdio')
    return (await loadModule('@modelcontextprotocol/server/stdio')).serveStdio(createServer);
  const { toNodeHandler } = await loadModule('@modelcontextprotocol/node');
  serveHttp(toNodeHandler(createMcpHandler(createServer)));
};
