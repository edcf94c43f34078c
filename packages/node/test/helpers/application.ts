// Copies the fixtures to a temporary application outside the checkout, and links the built package.
import { cpSync, globSync, mkdirSync, symlinkSync } from 'node:fs';
import { dirname, join } from 'node:path';
import { fileURLToPath } from 'node:url';
import { afterEach } from '@jest/globals';
import { Attr, Metric } from '@spanglass/semconv';
import { type OtlpReceiver, startOtlpReceiver } from '@spanglass/test-utils/otlp-receiver';
import {
  type Program,
  type ProgramOptions,
  type ProgramResult,
  startProgram,
} from '@spanglass/test-utils/run-program';
import { createTemporaryDirectory } from '@spanglass/test-utils/temporary-directory';

export const ROOT_DIRECTORY: string = fileURLToPath(new URL('../../../..', import.meta.url));
export const FIXTURES_DIRECTORY: string = join(ROOT_DIRECTORY, 'packages/node/test/fixtures');
export const PRELOAD_FLAGS: string[] = ['--import', 'spanglass/register'];

export const NODE_MODULES_DIRECTORY = join(ROOT_DIRECTORY, 'packages/node/node_modules');

export interface Application {
  directory: string;
  start(args: string[], env: ProgramOptions['env']): Program;
  run(args: string[], env: ProgramOptions['env']): Promise<ProgramResult>;
}

/** `replacements` installs one of this package's libraries under another's name. */
export function createApplication(replacements: Record<string, string> = {}): Application {
  const directory = createTemporaryDirectory();
  cpSync(FIXTURES_DIRECTORY, directory, { recursive: true });
  function linkPackage(name: string, target: string): void {
    const path = join(directory, 'node_modules', name);
    mkdirSync(dirname(path), { recursive: true });
    symlinkSync(target, path, 'dir');
  }
  linkPackage('spanglass', ROOT_DIRECTORY);
  for (const name of globSync(['[a-z]*', '@*/*'], { cwd: NODE_MODULES_DIRECTORY })) {
    linkPackage(name, join(NODE_MODULES_DIRECTORY, replacements[name] ?? name));
  }
  const NODE_COMPILE_CACHE = join(directory, 'compile-cache');
  const startApplication: Application['start'] = (args, env) =>
    startProgram(args, { cwd: directory, env: { NODE_COMPILE_CACHE, ...env } });
  return {
    directory,
    start: startApplication,
    run: (args, env) => startApplication(args, env).ended,
  };
}

/** Starts receivers that close after each test. */
export function useReceivers(): typeof startOtlpReceiver {
  const receivers: OtlpReceiver[] = [];
  afterEach(() => Promise.all(receivers.splice(0).map((receiver) => receiver.close())));
  return async (...options) => {
    receivers.push(await startOtlpReceiver(...options));
    return receivers.at(-1)!;
  };
}

export const getSortedNames = (items: { name: string }[]): string[] =>
  items.map(({ name }) => name).toSorted();

export const splitLines = (text: string): string[] => text.split('\n').filter(Boolean);

/** Writes `commands` to the standard input of fixtures/commands.mjs, and waits for it to exit. */
export function runCommands(
  application: Application,
  commands: string,
  env: ProgramOptions['env'],
): Promise<ProgramResult> {
  const { child, ended } = application.start(
    ['--expose-gc', ...PRELOAD_FLAGS, 'commands.mjs'],
    env,
  );
  child.stdin.end(`${commands}\n`);
  return ended;
}

/** Starts fixtures/commands.mjs, calls `runSteps` to send it commands, then kills it. */
export async function runCommandSession(
  application: Application,
  env: ProgramOptions['env'],
  runSteps: (sendCommand: (line: string) => Promise<void>, program: Program) => Promise<void>,
): Promise<ProgramResult> {
  const program = application.start([...PRELOAD_FLAGS, 'commands.mjs'], env);
  function sendCommand(line: string): Promise<void> {
    program.child.stdin.write(`${line}\n`);
    return program.waitForOutput(`done ${line}`);
  }
  try {
    await runSteps(sendCommand, program);
  } finally {
    program.child.kill('SIGKILL');
  }
  return program.ended;
}

export const countDroppedSpans = (receiver: OtlpReceiver, reason: string): number =>
  receiver.getTotal(Metric.dropped.name, { [Attr.signal]: 'traces', [Attr.dropReason]: reason });

export const CHAT_SPAN_NAME = 'chat gpt-4o-mini';
export const RUN_SPAN_NAMES: string[] = [CHAT_SPAN_NAME, 'invoke_agent support'];
export const CAPTURE_CONTENT_ENV = { OTEL_INSTRUMENTATION_GENAI_CAPTURE_MESSAGE_CONTENT: 'true' };

export const CLEAN_EXIT: Partial<ProgramResult> = { code: 0, stderr: '' };
