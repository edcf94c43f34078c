import { type ChildProcessWithoutNullStreams, spawn } from 'node:child_process';
import { setTimeout as sleep } from 'node:timers/promises';

/** The built `spanglass/register`, for `--import`. */
export const REGISTER_URL: string = new URL('../../../dist/register.js', import.meta.url).href;

export interface ProgramOptions {
  /** Defaults to `process.execPath`. */
  command?: string;
  cwd?: string;
  env?: Record<string, string | undefined>;
  timeoutMs?: number;
}

export interface ProgramResult {
  code: number | null;
  signal: NodeJS.Signals | null;
  stdout: string;
  stderr: string;
}

export interface Program {
  child: ChildProcessWithoutNullStreams;
  /** Resolves when stdout or stderr contains `text`. Rejects if the process exits first. */
  waitForOutput(text: string): Promise<void>;
  ended: Promise<ProgramResult>;
}

// Tests must not inherit the developer's endpoints and API keys.
const EXCLUDED_VARIABLES =
  /^(OTEL_|SPANGLASS_|OPENAI_|ANTHROPIC_|GOOGLE_|GEMINI_|AWS_|LANGSMITH_|LANGCHAIN_|SENTRY_|NODE_OPTIONS$|NODE_PATH$)/;

/** Calls `check` until it stops throwing. Rethrows its last error after `timeoutMs`. */
export async function retryUntilPasses<Result>(
  check: () => Result | Promise<Result>,
  timeoutMs = 120_000,
  intervalMs = 200,
): Promise<Result> {
  const deadline = Date.now() + timeoutMs;
  for (;;) {
    try {
      return await check();
    } catch (error) {
      if (Date.now() > deadline) throw error;
      await sleep(intervalMs);
    }
  }
}

/** Resolves when `condition` returns a truthy value. */
export function waitUntil(condition: () => unknown, timeoutMs = 30_000): Promise<void> {
  const assertCondition = (): void => {
    if (!condition())
      throw new Error(`Timed out after ${timeoutMs} ms waiting for ${String(condition)}`);
  };
  return retryUntilPasses(assertCondition, timeoutMs, 10);
}

export function startProgram(args: string[], options: ProgramOptions = {}): Program {
  const inherited = Object.entries(process.env).filter(([name]) => !EXCLUDED_VARIABLES.test(name));
  const child = spawn(options.command ?? process.execPath, args, {
    cwd: options.cwd,
    env: { ...Object.fromEntries(inherited), ...options.env },
    timeout: options.timeoutMs ?? 50_000,
    killSignal: 'SIGKILL',
  });
  const output = { stdout: '', stderr: '' };
  let isClosed = false;
  child.stdout.setEncoding('utf8').on('data', (text: string) => (output.stdout += text));
  child.stderr.setEncoding('utf8').on('data', (text: string) => (output.stderr += text));
  const resultPromise = new Promise<ProgramResult>((resolve, reject) => {
    child.on('error', reject).on('close', (code, signal) => {
      isClosed = true;
      resolve({ code, signal, ...output });
    });
  });
  async function waitForOutput(text: string): Promise<void> {
    const hasPrinted = (): boolean => output.stdout.includes(text) || output.stderr.includes(text);
    await waitUntil(() => isClosed || hasPrinted());
    if (!hasPrinted())
      throw new Error(`The process exited before it printed "${text}": ${output.stderr}`);
  }
  return { child, waitForOutput, ended: resultPromise };
}

/** Runs `node ...args` and resolves when it exits. */
export function runProgram(args: string[], options: ProgramOptions = {}): Promise<ProgramResult> {
  return startProgram(args, options).ended;
}

/** An `--import` module that makes `process.versions.node` report version 20. */
export const NODE_20_STUB_URL =
  "data:text/javascript,Object.defineProperty(process.versions,'node',{value:'20.20.0'})";
