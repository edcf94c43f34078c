import { once } from 'node:events';
import { connect as connectHttp2 } from 'node:http2';
import { connect } from 'node:net';
import { expect, test } from '@jest/globals';
import { createChatSpan, postJson, createTraceRequest } from '@spanglass/test-utils/cli/requests';
import { createCliRunner } from '@spanglass/test-utils/cli/start-cli';
import { createTemporaryDirectory } from '@spanglass/test-utils/temporary-directory';

const spanglass = createCliRunner(createTemporaryDirectory());
const ignoreError = () => {};

async function openSocket(url, text) {
  const socket = connect({ port: new URL(url).port, host: '127.0.0.1', allowHalfOpen: true });
  await once(socket.on('error', ignoreError), 'connect');
  socket.write(text);
  return socket;
}

test.each(['SIGTERM', 'SIGINT'])(
  '%s stops the server, with connections in every state',
  async (signal) => {
    const devServer = await spanglass.dev();
    await postJson(devServer.url, createTraceRequest([createChatSpan(signal)]));
    const headers = 'HTTP/1.1\r\nHost: localhost\r\n';
    const session = connectHttp2(devServer.grpcUrl).on('error', ignoreError);
    const path = '/opentelemetry.proto.collector.trace.v1.TraceService/Export';
    session
      .request({ ':method': 'POST', ':path': path, 'content-type': 'application/grpc' })
      .on('error', ignoreError)
      .write(Buffer.alloc(2));
    const sockets = await Promise.all([
      openSocket(devServer.url, ''),
      openSocket(devServer.grpcUrl, ''),
      openSocket(devServer.url, `GET / ${headers}`),
      openSocket(devServer.url, `GET / ${headers}Accept: text/event-stream\r\n\r\n`),
      openSocket(
        devServer.url,
        `POST /v1/traces ${headers}Content-Type: application/json\r\nContent-Length: 9\r\n\r\n{`,
      ),
    ]);
    // Simulates an open web UI, which keeps queries in progress until the server exits.
    async function pollPage(name) {
      for (;;) await (await fetch(`${devServer.url}/api/${name}`)).text();
    }
    const polling = Promise.allSettled(['report', 'findings', 'runs', 'status'].map(pollPage));
    await fetch(`${devServer.url}/api/status`);

    devServer.child.kill(signal);
    expect(await devServer.ended).toMatchObject({ code: 0 });
    await polling;
    for (const connection of [session, ...sockets]) connection.destroy();
  },
);
