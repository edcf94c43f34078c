import { findFreePort } from '@spanglass/test-utils/store/free-port';
import { getProgramPath } from '../programs.ts';
import { readComposeEnvironment, getRepositoryPath } from './repository.ts';
import { type Server, startServer } from './server.ts';

export interface PhoenixSpan {
  name: string;
  span_kind: string;
  parent_id: string | null;
  context: { trace_id: string; span_id: string };
  attributes: Record<string, unknown>;
}

export interface Phoenix extends Server {
  url: string;
  /** The spans of a project, which is named after the sending service. */
  spans(project: string): Promise<PhoenixSpan[]>;
  graphql<T>(query: string): Promise<T>;
}

export async function startPhoenix(): Promise<Phoenix> {
  const port = await findFreePort();
  const url = `http://127.0.0.1:${port}`;
  const server = await startServer((directory) => ({
    command: [
      getProgramPath('phoenix-python'),
      getRepositoryPath('dev-packages/e2e-tests/fixtures/serve-phoenix.py'),
      'serve',
    ],
    env: {
      ...readComposeEnvironment('docker-compose.yml', 'phoenix'),
      PHOENIX_HOST: '127.0.0.1',
      PHOENIX_PORT: String(port),
      PHOENIX_WORKING_DIR: directory,
    },
    readyUrl: `${url}/readyz`,
  }));

  async function fetchData<T>(path: string, request?: RequestInit): Promise<T> {
    const response = await fetch(url + path, request);
    const text = await response.text();
    const body: { data: T; errors?: unknown } | undefined = response.ok && JSON.parse(text);
    if (!body || body.errors) throw new Error(`Phoenix responded with ${response.status}: ${text}`);
    return body.data;
  }

  return Object.assign(server, {
    url,
    spans: (project: string) =>
      fetchData<PhoenixSpan[]>(`/v1/projects/${project}/spans?limit=1000`),
    graphql: <T>(query: string) =>
      fetchData<T>('/graphql', {
        method: 'POST',
        headers: { 'content-type': 'application/json' },
        body: JSON.stringify({ query }),
      }),
  });
}
