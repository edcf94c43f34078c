import * as client2 from '@modelcontextprotocol/client';
import { Client } from '@modelcontextprotocol/sdk/client/index.js';
import { InMemoryTransport } from '@modelcontextprotocol/sdk/inMemory.js';
import { McpServer } from '@modelcontextprotocol/sdk/server/mcp.js';
import * as server2 from '@modelcontextprotocol/server';
import { instrumentWith } from '@spanglass/core';
import { z } from 'zod';
import { mcpInstrumentor } from '../../src/index.ts';

export const SDK_VERSIONS = [
  {
    version: 1,
    Client,
    McpServer,
    InMemoryTransport,
    toOptionArguments: (options) => [undefined, options],
  },
  {
    version: 2,
    Client: client2.Client,
    McpServer: server2.McpServer,
    InMemoryTransport: client2.InMemoryTransport,
    toOptionArguments: (options) => [options],
  },
];

export const createTextResult = (text) => ({ content: [{ type: 'text', text }] });

/** Connects a client in memory to a server whose tool `track-parcel` runs `handler`. */
export async function connectClient(sdk, handler = () => createTextResult('In canary-depot')) {
  const server = instrumentWith(
    [mcpInstrumentor],
    new sdk.McpServer({ name: 'depot', version: '1' }),
  );
  server.registerTool('track-parcel', { inputSchema: z.object({ id: z.string() }) }, handler);
  server.registerPrompt('greeting', {}, () => ({ messages: [] }));
  server.registerResource('label', 'file:///canary-label', {}, () => ({ contents: [] }));
  const client = instrumentWith([mcpInstrumentor], new sdk.Client({ name: 'desk', version: '1' }));
  const [clientTransport, serverTransport] = sdk.InMemoryTransport.createLinkedPair();
  await server.connect(serverTransport);
  await client.connect(clientTransport);
  const trackParcel = (options, toolArguments = { id: 'canary-id' }) =>
    client.callTool(
      Object.freeze({ name: 'track-parcel', arguments: toolArguments }),
      ...sdk.toOptionArguments(options),
    );
  return { client, trackParcel, transport: clientTransport };
}
