import { readFile } from 'node:fs/promises';
import type { IncomingMessage, RequestListener } from 'node:http';
import { type Connection, StoreError, type StoreOptions } from '@spanglass/store';
import { UserError } from '../user-error.ts';
import { UI_PATH_PATTERN } from './routes.ts';
import { createApiHandlers } from './api-handlers.ts';
import { storeMark } from './review.ts';

type HttpResponse = [status: number, type: string, body: string | Buffer];

// The build writes the static files to `page/`, next to the bundle that contains this module.
const STATIC_DIRECTORY = new URL('page/', import.meta.url);

const CONTENT_TYPES = new Map([
  ['index.html', 'text/html; charset=utf-8'],
  ['page.js', 'text/javascript; charset=utf-8'],
  ['page.css', 'text/css; charset=utf-8'],
  ['inter.woff2', 'font/woff2'],
  ['icon.svg', 'image/svg+xml'],
]);

const CSP_DIRECTIVES = [
  `default-src 'none'`,
  ...['script', 'style', 'img', 'font', 'connect'].map((kind) => `${kind}-src 'self'`),
  ...['base-uri', 'form-action', 'frame-ancestors', 'trusted-types'].map(
    (name) => `${name} 'none'`,
  ),
  `require-trusted-types-for 'script'`,
];

const SECURITY_HEADERS = {
  'content-security-policy': CSP_DIRECTIVES.join('; '),
  'cross-origin-resource-policy': 'same-origin',
  'x-content-type-options': 'nosniff',
  'referrer-policy': 'same-origin',
  // A browser cache could keep captured content past its retention period.
  'cache-control': 'no-store',
};

const createJsonResponse = (status: number, value: unknown): HttpResponse => [
  status,
  'application/json',
  JSON.stringify(value),
];

function createErrorResponse(error: Error): HttpResponse {
  const isClientError = error instanceof UserError || (error instanceof StoreError && !error.cause);
  return createJsonResponse(isClientError ? 400 : 500, { error: error.message });
}

/** Serves the web UI and its API. `startDevServer` validates the Host and Origin headers first. */
export function createUiListener(store: Connection, storeOptions: StoreOptions): RequestListener {
  const handlersByPath = new Map(
    Object.entries(createApiHandlers(store, storeOptions)).map(([name, handler]) => [
      `/api/${name}`,
      handler,
    ]),
  );

  async function routeRequest(request: IncomingMessage): Promise<HttpResponse> {
    const { pathname, searchParams } = new URL(`http://localhost${request.url}`);
    const isReadMethod = request.method === 'GET' || request.method === 'HEAD';
    const handler = handlersByPath.get(pathname);
    if (isReadMethod && handler) return createJsonResponse(200, await handler(searchParams));
    if (request.method === 'POST' && pathname === '/api/mark') {
      await storeMark(store, searchParams);
      return createJsonResponse(200, {});
    }
    const fileName = UI_PATH_PATTERN.test(pathname) ? 'index.html' : pathname.slice(1);
    const contentType = CONTENT_TYPES.get(fileName);
    if (isReadMethod && contentType)
      return [200, contentType, await readFile(new URL(fileName, STATIC_DIRECTORY))];
    return [404, 'text/plain', 'The page is at /. Send OTLP to /v1/traces or /v1/logs.\n'];
  }

  return async (request, response) => {
    const [status, contentType, body] = await routeRequest(request).catch(createErrorResponse);
    request.resume();
    response.writeHead(status, { ...SECURITY_HEADERS, 'content-type': contentType }).end(body);
  };
}
