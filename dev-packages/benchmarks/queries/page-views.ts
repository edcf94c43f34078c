// The API requests of each web UI view, without caching.
import { createApiHandlers } from '@spanglass/server';
import { listRuns, type Statements } from '@spanglass/store';

type EndpointName = keyof ReturnType<typeof createApiHandlers>;
type View = (store: Statements) => Promise<unknown>;

export async function createPageViews(
  filledStore: Statements,
  dataDirectory: string,
): Promise<Record<string, View>> {
  const [run] = await listRuns(filledStore, { failed: true }, 1);
  if (!run) throw new Error('The store has no failed run.');
  const runParameters = {
    id: run.runId,
    startedAt: run.startedAt,
    runAgent: `${run.agent}`,
    inputHash: `${run.inputHash}`,
    failed: '1',
    trace: `${run.traceId}`,
    span: `${run.rootSpanId}`,
  };
  const createView =
    (endpoints: EndpointName[], parameters: Record<string, string> = {}): View =>
    async (store) => {
      const readers = createApiHandlers(store, { data: dataDirectory });
      for (const name of endpoints)
        JSON.stringify(await readers[name](new URLSearchParams(parameters)));
    };
  return {
    'page, causes': createView(['choices', 'findings']),
    'page, runs': createView(['choices', 'runs']),
    'page, runs that match nothing': createView(['choices', 'runs'], { model: 'none' }),
    'page, a run beside a successful one': createView(
      ['run', 'span', 'good-run', 'run'],
      runParameters,
    ),
    'page, the first bad step': createView(['verdict'], runParameters),
    'page, report': createView(['choices', 'report']),
    'page, review': createView(['choices', 'review']),
  };
}
