// Compares the CPU time of each command and web UI view with one scan of the columns that it reads:
// `node dev-packages/benchmarks/queries.ts [spans] [store] [names]`. A named store is filled once and reused.
import { existsSync, mkdtempSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import {
  checkRuns,
  compareRuns,
  openStore,
  reportRuns,
  type Statements,
  triageRuns,
} from '@spanglass/store';
import { countSpans, replicateRows, recordExampleBatch } from './queries/fill-store.ts';
import { createPageViews } from './queries/page-views.ts';

const ROUNDS = 3;
const TARGET = 5;

const [spans = 1_000_000, storePath, names = ''] = process.argv.slice(2);
const dataDirectory = storePath ?? join(mkdtempSync(join(tmpdir(), 'spanglass-bench-')), 'store');
const isNew = !existsSync(dataDirectory);
if (isNew) recordExampleBatch(['--data', dataDirectory]);
const store = await openStore({ data: dataDirectory });
if (isNew) await replicateRows(store, Number(spans));

/** Returns the CPU time of the engine and of this process, in milliseconds. */
async function measureCpuMs(
  callback: () => Promise<unknown>,
): Promise<{ engine: number; own: number }> {
  const readEngineMs = async (): Promise<number> => {
    const [row] = await store.query<{
      ms: number;
    }>(`SELECT sum(value) / 1000 AS ms FROM system.events
      WHERE event IN ('UserTimeMicroseconds', 'SystemTimeMicroseconds')`);
    return Number(row?.ms);
  };
  const [engine, processCpuUsage] = [await readEngineMs(), process.cpuUsage()];
  await callback();
  const { user, system } = process.cpuUsage(processCpuUsage);
  return { engine: (await readEngineMs()) - engine, own: (user + system) / 1000 };
}

/** Returns scan queries over the stored columns that `command` reads, according to EXPLAIN. */
async function buildScanQueries(
  command: (store: Statements) => Promise<unknown>,
): Promise<string[]> {
  const columnsByTable = {
    spans: new Set<string>(),
    records: new Set<string>(),
    content: new Set<string>(),
  };
  await command({
    ...store,
    async query(sql, parameters) {
      const explain = `SELECT * FROM (EXPLAIN PLAN header = 1, json = 1 ${sql})`;
      const [plan] = await store.query<{ explain: string }>(explain, parameters);
      JSON.parse(plan?.explain ?? '[]', (_key, node) => {
        const table = /^spanglass\.(spans|records|content)$/.exec(
          node?.Description,
        )?.[1] as 'spans';
        for (const { Name } of table ? node.Header : []) columnsByTable[table].add(Name);
        return node;
      });
      return store.query(sql, parameters);
    },
  });
  return Object.entries(columnsByTable)
    .filter(([, names]) => names.size > 0)
    .map(([table, names]) => {
      // EXPLAIN also lists a PREWHERE condition as a column.
      const storedColumns = [...names].filter((name) => /^[a-z_]+$/.test(name));
      return `SELECT count() FROM spanglass.${table} WHERE NOT ignore(${storedColumns.join(', ')})`;
    });
}

console.log(`${await countSpans(store)} spans. CPU time, the minimum of ${ROUNDS} rounds.`);
const [medianRow] = await store.query<{ ms: number }>(
  'SELECT round(median(toUnixTimestamp64Milli(timestamp))) AS ms FROM spanglass.spans',
);
const midpoint = new Date(Number(medianRow?.ms));
const commands = {
  triage: triageRuns,
  report: reportRuns,
  compare: (reader: Statements) =>
    compareRuns(reader, { baseline: { until: midpoint }, candidate: { since: midpoint } }),
  // Inserts are discarded, so that each round scores the same runs.
  check: (reader: Statements) => checkRuns({ ...store, ...reader, insert: async () => {} }),
  ...(await createPageViews(store, dataDirectory)),
};
for (const [name, command] of Object.entries(commands)) {
  if (!new RegExp(names).test(name)) continue;
  const scans = await buildScanQueries(command);
  let scan = Infinity;
  let minCpuMs = { engine: Infinity, own: 0 };
  for (let round = 0; round < ROUNDS; round++) {
    const scanCpu = await measureCpuMs(() => Promise.all(scans.map((sql) => store.query(sql))));
    const commandCpu = await measureCpuMs(() => command(store));
    scan = Math.min(scan, scanCpu.engine + scanCpu.own);
    if (commandCpu.engine + commandCpu.own < minCpuMs.engine + minCpuMs.own) minCpuMs = commandCpu;
  }
  const ratio = (minCpuMs.engine + minCpuMs.own) / scan;
  console.log(
    `${name}: ${minCpuMs.engine.toFixed(0)} ms in the engine and ${minCpuMs.own.toFixed(0)} ms here; a scan takes ${scan.toFixed(0)} ms; ${ratio.toFixed(1)} times${ratio > TARGET ? `, over ${TARGET}` : ''}`,
  );
}
await store.close();
if (!storePath) rmSync(join(dataDirectory, '..'), { recursive: true, force: true });
