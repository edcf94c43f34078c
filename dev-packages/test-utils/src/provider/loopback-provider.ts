import { once } from 'node:events';
import { createServer, type IncomingMessage, type ServerResponse } from 'node:http';
import { createServer as createHttp2Server } from 'node:http2';
import type { AddressInfo, Server, Socket } from 'node:net';
import { text } from 'node:stream/consumers';
import type { Script, WireFormat } from '@spanglass/protocols/encode';
import { type Exchange, createMemoryProvider } from './memory-provider.ts';

export interface LoopbackProvider {
  /** Anthropic's `baseURL`. OpenAI's is this with `/v1`. */
  url: string;
  /** Environment variables that set each SDK's base URL to this provider. */
  env: Record<string, string>;
  exchanges: Exchange[];
  close(): Promise<void>;
}

/** A scripted model provider on a free loopback port. */
export async function startProvider(
  script: Script,
  format?: WireFormat,
): Promise<LoopbackProvider> {
  const provider = createMemoryProvider(script, format);

  async function sendResponse(request: IncomingMessage, response: ServerResponse): Promise<void> {
    const disconnectController = new AbortController();
    response.on('close', () => disconnectController.abort());
    const providerResponse = await provider.fetch(url + request.url, {
      method: request.method,
      headers: Object.entries(request.headers as Record<string, string>).filter(
        ([name]) => !name.startsWith(':'),
      ),
      body: (await text(request)) || undefined,
      signal: disconnectController.signal,
    });
    response
      .writeHead(providerResponse.status, Object.fromEntries(providerResponse.headers))
      .flushHeaders?.();
    for await (const chunk of providerResponse.body ?? [])
      await new Promise((resolve) => response.write(chunk, resolve));
    response.end();
  }

  const handleRequest = (request: IncomingMessage, response: ServerResponse): void =>
    void sendResponse(request, response).catch(() => response.destroy());
  // The Bedrock client supports only HTTP/2.
  const servers = [createServer(handleRequest), createHttp2Server(handleRequest as never)];
  const sockets = new Set<Socket>();
  async function listenOnLoopback(server: Server): Promise<string> {
    server.on('connection', (socket) =>
      sockets.add(socket.on('close', () => sockets.delete(socket))),
    );
    await once(server.listen({ port: 0, host: '127.0.0.1', backlog: 4096 }), 'listening');
    return `http://127.0.0.1:${(server.address() as AddressInfo).port}`;
  }
  const [url, http2Url] = (await Promise.all(servers.map(listenOnLoopback))) as [string, string];
  return {
    url,
    env: {
      OPENAI_BASE_URL: `${url}/v1`,
      OPENAI_API_KEY: 'scripted',
      ANTHROPIC_BASE_URL: url,
      ANTHROPIC_API_KEY: 'scripted',
      GOOGLE_GEMINI_BASE_URL: url,
      GEMINI_API_KEY: 'scripted',
      AWS_ENDPOINT_URL_BEDROCK_RUNTIME: http2Url,
      AWS_REGION: 'us-east-1',
      AWS_ACCESS_KEY_ID: 'scripted',
      AWS_SECRET_ACCESS_KEY: 'scripted',
      AWS_EC2_METADATA_DISABLED: 'true',
    },
    exchanges: provider.exchanges,
    async close() {
      const closePromises = servers.map(
        (server) => new Promise((resolve) => server.close(resolve)),
      );
      for (const socket of sockets) socket.destroy();
      await Promise.all(closePromises);
    },
  };
}
