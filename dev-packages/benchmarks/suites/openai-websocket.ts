import { once } from 'node:events';
import type { IncomingMessage } from 'node:http';
import { buildResponseEvents, resolveTurn } from '@spanglass/test-utils/provider';
import { uninstrumented, spanglass } from '../harness/host-sdk.ts';
import { generateProse } from '../harness/inputs.ts';
import { createSpanBaseline } from '../harness/span-baseline.ts';
import type { Suite, Workload } from '../harness/suite.ts';

const model = 'gpt-5';

/** The server is in the same process, and sends pre-encoded events. */
const prepareCalls =
  (text: string): Workload['prepare'] =>
  async (loadModule, wrap) => {
    const events = buildResponseEvents(resolveTurn({ text }, model, 0)).map((event) =>
      JSON.stringify(event),
    );
    const server = new (loadModule('ws').WebSocketServer)({ port: 0, host: '127.0.0.1' });
    server.on(
      'connection',
      (socket: NodeJS.EventEmitter & { send(data: string): void }, upgrade: IncomingMessage) =>
        socket.on('message', () => {
          // Batches the events into one write, so that system calls do not dominate the measurement.
          upgrade.socket.cork();
          for (const event of events) socket.send(event);
          upgrade.socket.uncork();
        }),
    );
    await once(server, 'listening');
    const client = new (loadModule('openai').OpenAI)({
      apiKey: 'none',
      baseURL: `http://127.0.0.1:${server.address().port}`,
    });
    const connection = new (loadModule('openai/resources/responses/ws').ResponsesWS)(client);
    return () => {
      const request = { type: 'response.create', model, input: generateProse(60) };
      return wrap(() => {
        connection.send(request);
        return connection.emitted('response.completed');
      });
    };
  };

export const suite: Suite = {
  title: 'OpenAI Responses over WebSocket',
  subjects: { uninstrumented, 'a hand-written span': createSpanBaseline(), Spanglass: spanglass },
  workloads: {
    'a small call': { callsPerRound: 500, prepare: prepareCalls('It arrives tomorrow.') },
    'a 500-event stream': { callsPerRound: 100, prepare: prepareCalls('word '.repeat(493).trim()) },
  },
};
