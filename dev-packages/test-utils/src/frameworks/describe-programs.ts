import { mkdtempSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { fileURLToPath } from 'node:url';
import { expect, test } from '@jest/globals';
import { Attr } from '@spanglass/semconv';
import { build } from 'esbuild';
import { type ReceivedItem, startOtlpReceiver } from '../otlp-receiver.ts';
import { type Script, startProvider } from '../provider/index.ts';
import { REGISTER_URL, runProgram } from '../run-program.ts';
import { FORECAST, TOOL_LOOP } from './subject.ts';

const LANGSMITH_OFF = Object.fromEntries(
  ['LANGSMITH_TRACING', 'LANGCHAIN_TRACING'].flatMap((name) => [
    [name, undefined],
    [`${name}_V2`, undefined],
  ]),
);

/** Runs a program that prints the forecast, and returns the spans that it exported. */
export async function runForecastProgram(
  args: string[],
  script: Script = TOOL_LOOP,
): Promise<ReceivedItem[]> {
  const [provider, receiver] = await Promise.all([
    startProvider(script),
    startOtlpReceiver('http/protobuf'),
  ]);
  try {
    const result = await runProgram(args, {
      env: { ...provider.env, ...receiver.env, ...LANGSMITH_OFF },
    });
    expect(result).toMatchObject({ code: 0, stderr: '', stdout: `${FORECAST}\n` });
    return receiver.spans;
  } finally {
    await Promise.all([provider.close(), receiver.close()]);
  }
}

/** Asserts the spans of `TOOL_LOOP`: one run, two model calls and one tool call, with 580 tokens in total. */
export function expectForecastSpans(spans: ReceivedItem[]): void {
  const genAiSpans = spans.filter(({ attributes }) => attributes[Attr.operationName]);
  expect(genAiSpans.map(({ name }) => name)).toEqual([
    'chat scripted',
    'execute_tool weather',
    'chat scripted',
    'invoke_agent forecaster',
  ]);
  const tokens = spans.flatMap(({ attributes }) => [
    attributes[Attr.inputTokens] ?? 0,
    attributes[Attr.outputTokens] ?? 0,
  ]);
  expect((tokens as number[]).reduce((sum, count) => sum + count)).toBe(580);
  expect(new Set(spans.map(({ attributes }) => attributes[Attr.runId])).size).toBe(1);
  expect(genAiSpans[0]?.attributes[Attr.serverAddress]).toBe('127.0.0.1');
}

const getDistPath = (file: string): string => fileURLToPath(new URL(file, REGISTER_URL));

/** Bundles and minifies `entryPoint`, and runs it as a forecast program. */
export async function runForecastBundle(entryPoint: string): Promise<ReceivedItem[]> {
  const directory = mkdtempSync(join(tmpdir(), 'spanglass-'));
  try {
    const outfile = join(directory, 'bundle.cjs');
    const alias = {
      spanglass: getDistPath('index.js'),
      'spanglass/register': getDistPath('register.js'),
    };
    await build({
      entryPoints: [entryPoint],
      bundle: true,
      platform: 'node',
      minify: true,
      logLevel: 'silent',
      alias,
      outfile,
    });
    return await runForecastProgram([outfile]);
  } finally {
    rmSync(directory, { recursive: true, force: true });
  }
}

/** Runs the forecast programs in `fixturesDirectory` with the built package. */
export function describePrograms(fixturesDirectory: string): void {
  test.each(['esm.mjs', 'commonjs.cjs'])('%s is traced without code changes', async (name) => {
    expectForecastSpans(
      await runForecastProgram(['--import', REGISTER_URL, join(fixturesDirectory, name)]),
    );
  });

  test('a minified bundle is traced through instrument()', async () => {
    expectForecastSpans(await runForecastBundle(join(fixturesDirectory, 'bundled.mjs')));
  });
}
