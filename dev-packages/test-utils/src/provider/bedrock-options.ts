import { Readable } from 'node:stream';

interface SmithyRequest {
  protocol: string;
  hostname: string;
  path: string;
  method: string;
  headers: Record<string, string>;
  body: string;
}

/** Returns `BedrockRuntimeClient` options that send through `fetch` and disable the credential lookup. */
export function createBedrockOptions(fetch: typeof globalThis.fetch): object {
  async function handleRequest(
    request: SmithyRequest,
    options?: { abortSignal?: AbortSignal },
  ): Promise<object> {
    const { protocol, hostname, path, method, headers, body } = request;
    const response = await fetch(`${protocol}//${hostname}${path}`, {
      method,
      headers,
      body,
      signal: options?.abortSignal,
    });
    return {
      response: {
        statusCode: response.status,
        headers: Object.fromEntries(response.headers),
        body: Readable.from(response.body ?? [], { objectMode: false, highWaterMark: 0 }),
      },
    };
  }
  return {
    region: 'us-east-1',
    credentials: { accessKeyId: 'canary-id', secretAccessKey: 'canary-key' },
    defaultsMode: 'standard',
    requestHandler: { handle: handleRequest },
  };
}
