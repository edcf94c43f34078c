import { readFileSync, statSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { gzipSync } from 'node:zlib';
import { afterAll, beforeAll, expect, test } from '@jest/globals';
import { openStore } from '@spanglass/store';
import { runProgram, startProvider } from '@spanglass/test-utils';
import {
  createChatSpan,
  START_TIME_UNIX_NANO,
  toKeyValues,
  toTraceId,
  createTraceRequest,
} from '@spanglass/test-utils/cli/requests';
import { createCliRunner, getFixturePath } from '@spanglass/test-utils/cli/start-cli';
import { startClickHouseServer } from '@spanglass/test-utils/store/clickhouse-server';
import { createTemporaryDirectory } from '@spanglass/test-utils/temporary-directory';

const directory = createTemporaryDirectory();
const spanglass = createCliRunner(directory);
let server, localStore, serverOption, runs;

beforeAll(async () => {
  server = await startClickHouseServer();
  serverOption = `--clickhouse=${server.url}`;
  await spanglass.json(['migrate', serverOption]);
  localStore = await openStore({ data: join(directory, '.spanglass'), create: true });
  const provider = await startProvider(({ body }) => ({
    usage: { input: 1000, output: 50, cacheRead: 900 },
    ...(body.tools && body.messages.length === 1
      ? { toolCalls: [{ name: 'lookup' }] }
      : { text: 'Done' }),
  }));
  const devServer = await spanglass.dev();
  const senderResult = await runProgram(
    [getFixturePath('third-party-senders.mjs'), devServer.url],
    {
      env: provider.env,
    },
  );
  await spanglass(['run', process.execPath, getFixturePath('agents.mjs')], provider.env);
  await Promise.all([devServer.stop(), provider.close()]);
  if (senderResult.code !== 0) throw new Error(senderResult.stderr);
  runs = await spanglass.json(['runs']);
}, 180_000);

afterAll(() => Promise.all([localStore.close(), server.stop()]));

const readTextFile = (file) => readFileSync(join(directory, file), 'utf8');
const writeTestFile = (file, text) => writeFileSync(join(directory, file), text);

test("reads the official OpenAI instrumentor's and the AI SDK's spans", async () => {
  const expectedOfficialRun = {
    models: ['official'],
    outcome: 'ok',
    modelCalls: 1,
    inputTokens: 1000,
    outputTokens: 50,
    costUsd: null,
  };
  expect(runs.slice(3)).toMatchObject([
    {
      agent: 'tracker',
      outcome: 'ok',
      modelCalls: 2,
      toolCalls: 1,
      inputTokens: 2000,
      outputTokens: 100,
      cacheReadTokens: 1800,
    },
    expectedOfficialRun,
    expectedOfficialRun,
  ]);
  for (const { runId } of runs.slice(4))
    expect((await spanglass(['show', runId, '--content'])).stdout).toMatch(/Mail \[EMAIL_[^]*Done/);
});

test('a server returns the same results as the local store after a duplicate import', async () => {
  const exportSummary = await spanglass.json(['export', 'all.jsonl']);
  expect(statSync(join(directory, 'all.jsonl')).mode & 0o777).toBe(0o600);
  for (const _ of [1, 2]) {
    expect(await spanglass.json(['import', 'all.jsonl', serverOption])).toMatchObject({
      spans: exportSummary.spans,
      records: exportSummary.records,
    });
  }
  expect(await spanglass.json(['runs', serverOption])).toEqual(runs);
  const showArgs = ['show', runs[3].runId, '--content'];
  expect(await spanglass.json([...showArgs, serverOption])).toEqual(await spanglass.json(showArgs));
  expect((await spanglass(['export', serverOption])).stdout).toBe(readTextFile('all.jsonl'));
});

test('export accepts the run filters and --no-content', async () => {
  const { stdout } = await spanglass(['export', '--agent=tracker', '--no-content']);
  expect(new Set(stdout.match(/(?<="traceId":")\w+/g))).toEqual(new Set([runs[3].traceId]));
  expect(stdout).toContain('{"key":"gen_ai.usage.input_tokens","value":{"intValue":"1000"}}');
  expect(readTextFile('all.jsonl')).toMatch(/Where is order 7/);
  expect(stdout).not.toMatch(/Where is order 7|shipped/);
});

test('reports and skips invalid lines, and round-trips the valid ones', async () => {
  const createExceptionEvent = (message) => ({
    timeUnixNano: START_TIME_UNIX_NANO,
    name: 'exception',
    attributes: toKeyValues({ 'exception.message': message }),
  });
  const span = createChatSpan(
    'complete',
    { 'user.id': '42', ratio: 0.5, tags: ['a'] },
    {
      events: [createExceptionEvent('first'), createExceptionEvent('second')],
      links: [
        {
          traceId: toTraceId('linked'),
          spanId: '00000000000000aa',
          attributes: toKeyValues({ 'input.value': 'x' }),
        },
      ],
      status: { code: 2, message: 'broke' },
    },
  );
  const oldSpan = createChatSpan(
    'old',
    {},
    { startTimeUnixNano: '1544712660000000000', endTimeUnixNano: '1544712661000000000' },
  );
  const [validLine, oldLine] = [span, oldSpan].map((item) =>
    JSON.stringify(createTraceRequest([item])),
  );
  writeTestFile(
    'mixed.jsonl',
    `\uFEFF${validLine.slice(0, 18)}\r\n\r\n${validLine}\r\n[1]\r\n{"resourceMetrics":[]}\r\n${oldLine}`,
  );

  const { code, stdout, stderr } = await spanglass(['import', 'mixed.jsonl']);
  expect([code, stdout]).toEqual([1, 'Imported 2 spans and 0 log records. Skipped 2 bad lines.\n']);
  expect(stderr).toMatch(
    /mixed.jsonl, line 1: not JSON.*\n.*mixed.jsonl, line 4: it is an array.*\nImporting: 100%/,
  );
  const lines = (await spanglass(['export', '--model=small'])).stdout.trim().split('\n');
  const spans = lines.flatMap(
    (line) => JSON.parse(line).resourceSpans?.[0].scopeSpans[0].spans ?? [],
  );
  expect(spans.filter(({ name }) => name === 'old' || name === 'complete')).toMatchObject([
    oldSpan,
    span,
  ]);
  expect((await spanglass(['import', 'mixed.jsonl', serverOption])).stdout).toContain(
    "This server's retention will remove 1 span",
  );
});

test('imports a gzip file, and reports an invalid one', async () => {
  const line = (await spanglass(['export'])).stdout;
  writeFileSync(join(directory, 'all.jsonl.gz'), gzipSync(line));
  writeFileSync(join(directory, 'all.jsonl'), line);
  const uncompressedSummary = await spanglass.json(['import', 'all.jsonl']);
  expect(uncompressedSummary.spans).toBeGreaterThan(0);
  expect(await spanglass.json(['import', 'all.jsonl.gz'])).toEqual(uncompressedSummary);
  writeFileSync(join(directory, 'broken.gz'), line);
  expect((await spanglass(['import', 'broken.gz'])).stderr).toMatch(
    /^spanglass: Cannot read broken/,
  );
});

test('a truncated gzip file or an invalid span does not affect other lines, spans or files', async () => {
  const toLine = (...spans) => `${JSON.stringify(createTraceRequest(spans))}\n`;
  const lines =
    toLine(createChatSpan('one'), createChatSpan('invalid', {}, { spanId: 'x' })) +
    toLine(createChatSpan('two'));
  writeTestFile('truncated.gz', gzipSync(lines + toLine(createChatSpan('three'))).subarray(0, -12));
  writeTestFile('next.jsonl', toLine(createChatSpan('four')));
  const { code, stdout } = await spanglass(['import', 'truncated.gz', 'next.jsonl', '--json']);
  expect([code, JSON.parse(stdout)]).toMatchObject([
    1,
    {
      spans: 3,
      badLines: 1,
      badItems: 1,
      badFiles: [{ file: 'truncated.gz', problem: 'invalid gzip (unexpected end of file)' }],
      problems: [{ line: 1, problem: expect.stringContaining('span 2: a span id') }, { line: 3 }],
    },
  ]);
});

test('reports an inaccessible file or server without printing the password', async () => {
  expect((await spanglass(['import', 'absent.jsonl'])).stderr).toMatch(
    /^spanglass: Cannot read absent.jsonl: ENOENT/,
  );
  expect((await spanglass(['export', 'absent/out.jsonl'])).stderr).toMatch(
    /^spanglass: Cannot write absent\/out.jsonl/,
  );
  const { stderr } = await spanglass(['runs', serverOption.replace('//', '//nobody:hunter2@')]);
  expect(stderr).toContain(`ClickHouse at ${server.url}: nobody: Authentication failed`);
  expect(stderr).not.toContain('hunter2');
});
