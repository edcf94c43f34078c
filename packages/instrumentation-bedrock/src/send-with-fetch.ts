import { Readable } from 'node:stream';

interface HandlerArguments {
  request: { hostname: string; path: string; method: string; body: string | Uint8Array };
}

/** Sends a request through `transport` instead of the SDK's HTTP/2 request handler. */
export async function sendWithFetch(transport: typeof fetch, args: object): Promise<object> {
  const { hostname, path, method, body } = (args as HandlerArguments).request;
  const response = await transport(`https://${hostname}${path}`, { method, body });
  return {
    response: {
      statusCode: response.status,
      headers: Object.fromEntries(response.headers),
      body: Readable.from([Buffer.from(await response.arrayBuffer())]),
    },
  };
}
