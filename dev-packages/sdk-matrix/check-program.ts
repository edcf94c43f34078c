import assert from 'node:assert/strict';
import { cpSync, mkdirSync, symlinkSync } from 'node:fs';
import { dirname, join } from 'node:path';
import { fileURLToPath } from 'node:url';
import { Attr } from '@spanglass/semconv';
import { type ReceivedItem, startOtlpReceiver } from '@spanglass/test-utils/otlp-receiver';
import { type Script, startProvider } from '@spanglass/test-utils/provider';
import { type ProgramResult, runProgram, waitUntil } from '@spanglass/test-utils/run-program';
import type { Sdk } from './sdks.ts';

export const REPOSITORY_ROOT: string = fileURLToPath(new URL('../..', import.meta.url));
export const ENTRY_FILES = { ESM: 'main.mjs', CommonJS: 'main.cjs' };

// An MCP server can export its spans after the client process has exited.
const LATE_SPAN_TIMEOUT_MS = 10_000;

const PROGRAM_TIMEOUT_MS = 150_000;

const selectTurn: Script = ({ body }) => {
  const text = JSON.stringify(body);
  const needsToolCall = text.includes('weather') && !text.includes('sunny');
  return needsToolCall ? { toolCalls: [{ name: 'weather' }] } : { text: 'Clear skies.' };
};

export function linkPackage(directory: string, packageName: string, target: string): void {
  const path = join(directory, 'node_modules', packageName);
  mkdirSync(dirname(path), { recursive: true });
  symlinkSync(target, path, 'dir');
}

/** Copies the programs into `directory`, and links the built `spanglass` package there. */
export function addPrograms(directory: string): void {
  cpSync(fileURLToPath(new URL('programs', import.meta.url)), directory, { recursive: true });
  linkPackage(directory, 'spanglass', REPOSITORY_ROOT);
}

function formatSpanLabel({ attributes }: ReceivedItem): string | undefined {
  const values = attributes as Record<string, string | undefined>;
  const operation = values[Attr.operationName];
  if (!operation) return values[Attr.toolName] && `server ${values[Attr.toolStatus]}`;
  const outputTokens = values[Attr.outputTokens];
  return outputTokens ? `${operation} ${values[Attr.inputTokens]}/${outputTokens}` : operation;
}

function listSpanPaths(spans: ReceivedItem[]): string[] {
  function getLabelPath(span: ReceivedItem): string[] {
    const parent = spans.find(
      ({ spanId, traceId }) => spanId === span.parentSpanId && traceId === span.traceId,
    );
    return [...(parent ? getLabelPath(parent) : []), formatSpanLabel(span) ?? []].flat();
  }
  return spans
    .filter(formatSpanLabel)
    .map((span) => getLabelPath(span).join(' > '))
    .toSorted();
}

async function runWithProvider(
  directory: string,
  args: string[],
  env = {},
): Promise<ProgramResult> {
  const provider = await startProvider(selectTurn);
  try {
    const result = await runProgram(args, {
      cwd: directory,
      env: { ...provider.env, ...env },
      timeoutMs: PROGRAM_TIMEOUT_MS,
    });
    return { ...result, stderr: result.stderr.replaceAll(/\(node:\d+\)/g, '') };
  } finally {
    await provider.close();
  }
}

export async function runUninstrumented(
  directory: string,
  sdk: Sdk,
  entry: string,
): Promise<ProgramResult> {
  const result = await runWithProvider(directory, [entry, sdk.program]);
  assert.equal(result.code, 0, `The program fails without Spanglass: ${result.stderr}`);
  return result;
}

/** Runs a program under `spanglass/register`, and asserts that it exports `sdk.expectedSpans`. */
export async function assertTraced(
  directory: string,
  sdk: Sdk,
  entry: string,
): Promise<ProgramResult> {
  const receiver = await startOtlpReceiver('http/protobuf');
  try {
    const tracedResult = await runWithProvider(
      directory,
      ['--import', 'spanglass/register', entry, sdk.program],
      receiver.env,
    );
    assert.equal(tracedResult.code, 0, tracedResult.stderr);
    assert.doesNotMatch(tracedResult.stderr, /\[spanglass]/);
    await waitUntil(
      () => listSpanPaths(receiver.spans).length >= sdk.expectedSpans.length,
      LATE_SPAN_TIMEOUT_MS,
    ).catch(() => {});
    assert.deepEqual(listSpanPaths(receiver.spans), sdk.expectedSpans.toSorted());
    return tracedResult;
  } finally {
    await receiver.close();
  }
}
