// Fills a store with copies of the example batch, each with distinct ids, users, inputs and times.
import { execFileSync } from 'node:child_process';
import { fileURLToPath } from 'node:url';
import type { Statements } from '@spanglass/store';

const resolvePath = (path: string): string => fileURLToPath(new URL(path, import.meta.url));
const COPIES_PER_INSERT = 25;
const DAYS = 5;
/** Matches the default production sample rate of 10%. */
const CONTENT_SAMPLE_INTERVAL = 10;

export function recordExampleBatch(storeOptions: string[]): void {
  const command = ['run', ...storeOptions, '--', process.execPath, 'main.ts'];
  execFileSync(process.execPath, [resolvePath('../../../dist/cli.js'), ...command], {
    cwd: resolvePath('../../../examples/overnight-batch'),
  });
}

const buildRehashSql = (column: string, length: number, salt = 'copy'): string =>
  `if(${column} = '', '', substring(lower(hex(sipHash128(${column}, ${salt}))), 1, ${length}))`;

const buildKeyColumns = (copies: number): Record<string, string> => ({
  timestamp: `timestamp - toIntervalSecond(intDiv(copy * ${DAYS * 86_400}, ${copies}))`,
  trace_id: buildRehashSql('trace_id', 32),
  span_id: buildRehashSql('span_id', 16),
});

const buildRunColumns = (copies: number): Record<string, string> => ({
  ...buildKeyColumns(copies),
  run_id: `toString(reinterpretAsUUID(sipHash128(run_id, copy)))`,
  error_origin: buildRehashSql('error_origin', 16),
  user_id: `concat(user_id, '-', toString(copy % 200))`,
  input_hash: `if(input_hash = '', '', concat(left(input_hash, 10), ${buildRehashSql('input_hash', 24)}))`,
  run_duration_ms: 'run_duration_ms + copy / 7',
  run_model_ms: 'run_model_ms + copy / 7',
});

const SPAN_COLUMNS = {
  parent_span_id: buildRehashSql('parent_span_id', 16),
  duration_ns: 'duration_ns + cityHash64(span_id, copy) % 1000',
  input_tokens: 'input_tokens + copy % 50',
  arguments_hash: `if(arguments_hash = '', '', concat(left(arguments_hash, 10), ${buildRehashSql('arguments_hash', 24)}))`,
  argument_hashes: `replaceOne(argument_hashes, JSONExtractString(argument_hashes, 'orderId') AS hash,
    concat(left(hash, 10), ${buildRehashSql('hash', 24)}))`,
};

export async function countSpans(store: Statements): Promise<number> {
  const [row] = await store.query<{ n: number }>('SELECT count() AS n FROM spanglass.spans');
  return Number(row?.n);
}

export async function replicateRows(store: Statements, spans: number): Promise<void> {
  const copies = Math.ceil(spans / (await countSpans(store)));
  for (const [table, columns, sampleInterval] of [
    ['spans', { ...buildRunColumns(copies), ...SPAN_COLUMNS }, 1],
    ['records', buildRunColumns(copies), 1],
    ['content', buildKeyColumns(copies), CONTENT_SAMPLE_INTERVAL],
  ] as const) {
    const changes = Object.entries(columns).map(([name, sql]) => `${sql} AS ${name}`);
    await store.execute(
      `CREATE TABLE spanglass.template ENGINE = Memory AS SELECT * FROM spanglass.${table}`,
    );
    for (let firstCopyIndex = 1; firstCopyIndex < copies; firstCopyIndex += COPIES_PER_INSERT) {
      const count = Math.min(COPIES_PER_INSERT, copies - firstCopyIndex);
      await store.execute(`INSERT INTO spanglass.${table} SELECT template.* REPLACE (${changes.join(', ')})
        FROM spanglass.template, (SELECT number AS copy FROM numbers(${firstCopyIndex}, ${count}) WHERE copy % ${sampleInterval} = 0) AS copies
        SETTINGS prefer_column_name_to_alias = 1`);
    }
    await store.execute('DROP TABLE spanglass.template');
    await store.execute(`OPTIMIZE TABLE spanglass.${table} FINAL`);
  }
}
