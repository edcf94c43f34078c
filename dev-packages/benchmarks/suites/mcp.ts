import { uninstrumented, spanglass } from '../harness/host-sdk.ts';
import { generateProse } from '../harness/inputs.ts';
import { createSpanBaseline } from '../harness/span-baseline.ts';
import type { Suite, Workload } from '../harness/suite.ts';

const INFO = { name: 'depot', version: '1' };

/** Client and server are in one process, so the measurements include the spans of both. */
const prepareCalls =
  (resultLength: number): Workload['prepare'] =>
  async (loadModule, wrap) => {
    const { Client, InMemoryTransport } = loadModule('@modelcontextprotocol/client');
    const server = new (loadModule('@modelcontextprotocol/server').McpServer)(INFO);
    const text = generateProse(resultLength);
    server.registerTool('track', {}, () => ({ content: [{ type: 'text', text }] }));
    const client = new Client(INFO);
    const [clientTransport, serverTransport] = InMemoryTransport.createLinkedPair();
    await server.connect(serverTransport);
    await client.connect(clientTransport);
    return () => {
      const request = { name: 'track', arguments: { parcel: generateProse(20) } };
      return wrap(() => client.callTool(request));
    };
  };

export const suite: Suite = {
  title: 'MCP, client and server',
  subjects: {
    uninstrumented,
    'two hand-written spans': createSpanBaseline(2),
    Spanglass: spanglass,
  },
  workloads: {
    'a small tool call': { callsPerRound: 1500, prepare: prepareCalls(60) },
    'a 200 KB result': { callsPerRound: 1500, prepare: prepareCalls(200_000) },
  },
};
