import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect, test } from '@jest/globals';
import { Attr } from '@spanglass/semconv';
import { runProgram } from '@spanglass/test-utils/run-program';
import { createTemporaryDirectory } from '@spanglass/test-utils/temporary-directory';
import {
  createApplication,
  getSortedNames,
  CLEAN_EXIT,
  ROOT_DIRECTORY,
  RUN_SPAN_NAMES,
  useReceivers,
} from './helpers/application.ts';

const app = createApplication();
const outputDirectory = createTemporaryDirectory();
const startReceiver = useReceivers();

test.each([
  ['esbuild', 'esm', '1.10'],
  ['esbuild', 'cjs', '1.9'],
  ['webpack', 'cjs', '1.9'],
  ['webpack', 'esm', '1.10'],
])('a bundle by %s as %s, with API %s, runs with no node_modules', async (bundler, format, api) => {
  const file = join(outputDirectory, `${bundler}.${format === 'esm' ? 'mjs' : 'cjs'}`);
  const bundleResult = await app.run(['bundle.mjs', bundler, format, api, file], {});
  expect(bundleResult).toMatchObject({ ...CLEAN_EXIT, stdout: '' });

  const receiver = await startReceiver('grpc');
  const result = await runProgram([file], { cwd: outputDirectory, env: receiver.env });
  expect(result).toMatchObject({ ...CLEAN_EXIT, stdout: 'Hello\n' });
  expect(getSortedNames(receiver.spans)).toEqual(RUN_SPAN_NAMES);
  expect(receiver.spans[0].attributes[Attr.cost]).toBeGreaterThan(0);
});

function readImportedCode(file, visitedFiles = new Set()) {
  if (visitedFiles.has(file)) return '';
  visitedFiles.add(file);
  const code = readFileSync(join(ROOT_DIRECTORY, 'dist', file), 'utf8');
  const imports = [...code.matchAll(/^(?:import|export) .*"\.\/(.+)";$/gm)];
  return code + imports.map(([, chunk]) => readImportedCode(chunk, visitedFiles)).join('');
}

test.each([
  ['index.js', false],
  ['instrumentations.js', false],
  ['node.js', true],
])('%s loads the SDK: %s', (entry, expected) => {
  expect(/@opentelemetry\/sdk-(trace|metrics|logs)/.test(readImportedCode(entry))).toBe(expected);
});

test('the license notices include the libraries in the export thread', () => {
  const notices = readFileSync(join(ROOT_DIRECTORY, 'dist/THIRD-PARTY-NOTICES.txt'), 'utf8');
  for (const text of ['@grpc/grpc-js ', '@opentelemetry/sdk-trace ', 'Apache License']) {
    expect(notices).toContain(text);
  }
});
