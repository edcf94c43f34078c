// Loopback HTTP and SMTP servers that record Alertmanager's notifications.
import { once } from 'node:events';
import { createServer } from 'node:http';
import { createServer as createSocketServer } from 'node:net';
import { createInterface } from 'node:readline';
import { text } from 'node:stream/consumers';

export interface Message {
  /** A request's path, or an email's recipient. */
  to: string;
  body: string;
}

export async function startNotificationServers() {
  const messages: Message[] = [];
  const http = createServer(async (request, response) => {
    messages.push({ to: request.url, body: await text(request) });
    response.end('ok');
  });
  const smtp = createSocketServer((socket) => {
    let to = '';
    let body: string | undefined;
    const sendReply = (code: number) => socket.write(`${code} ok\r\n`);
    sendReply(220);
    createInterface({ input: socket, crlfDelay: Infinity })
      .on('error', () => socket.destroy())
      .on('line', (line) => {
        if (body === undefined) {
          to = /^RCPT TO:<(.*)>/.exec(line)?.[1] ?? to;
          if (line === 'DATA') body = '';
          return sendReply({ DATA: 354, QUIT: 221 }[line] ?? 250);
        }
        if (line !== '.') return (body += `${line}\n`);
        messages.push({ to, body });
        body = undefined;
        return sendReply(250);
      });
  });
  const servers = [http, smtp];
  await Promise.all(servers.map((server) => once(server.listen(0, '127.0.0.1'), 'listening')));
  return {
    messages,
    url: `http://127.0.0.1:${http.address().port}`,
    smtp: `127.0.0.1:${smtp.address().port}`,
    stop() {
      http.closeAllConnections();
      for (const server of servers) server.close();
    },
  };
}
