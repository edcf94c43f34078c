import { writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { describe, expect, test } from '@jest/globals';
import {
  CHAT_SPAN_NAME,
  createApplication,
  getSortedNames,
  PRELOAD_FLAGS,
  CLEAN_EXIT,
  ROOT_DIRECTORY,
  RUN_SPAN_NAMES,
  useReceivers,
} from './helpers/application.ts';

const app = createApplication();
const startReceiver = useReceivers();

const source = `import { OpenAI } from 'openai';
import { Channel } from './channel';
const { clientOptions, createRequest } = require('./model.cjs');
new OpenAI(clientOptions).chat.completions.create(createRequest()).then(() => console.log('Hello'));
console.log(Channel.Email, require.main === module);`;
const files = {
  'tsconfig.json': JSON.stringify({
    compilerOptions: { module: 'commonjs', target: 'es2022' },
    'ts-node': { transpileOnly: true },
  }),
  'channel.ts': 'export enum Channel { Email = 7 }',
  'main.ts': source,
  'main-js.js': source,
  'main.tsx': source,
  'order.cjs': `Promise.resolve().then(() => console.log('promise'));
    process.nextTick(() => console.log('tick'));`,
};
for (const [name, text] of Object.entries(files)) writeFileSync(join(app.directory, name), text);

const CLI_PRELOAD_FLAGS = ['--require', join(ROOT_DIRECTORY, 'dist/preload.cjs')];

describe.each([
  ['--import spanglass/register', PRELOAD_FLAGS],
  ['the preload of `spanglass run`', CLI_PRELOAD_FLAGS],
])('with %s', (_, flags) => {
  test.each([
    'node_modules/ts-node/dist/bin.js main.ts',
    'node_modules/ts-node/dist/bin.js main',
    '-r ts-node/register main.ts',
    '-r esbuild-register main.tsx',
    '-r esbuild-register main-js.js',
  ])('`node %s` is compiled by its require hook, and traced', async (command) => {
    const receiver = await startReceiver();
    const result = await app.run([...flags, ...command.split(' ')], receiver.env);
    expect(result).toMatchObject({ ...CLEAN_EXIT, stdout: '7 true\nHello\n' });
    expect(getSortedNames(receiver.spans)).toEqual([CHAT_SPAN_NAME]);
  });

  test('an ES module entry point still loads as ESM with a require hook', async () => {
    const receiver = await startReceiver();
    const result = await app.run([...flags, '-r', 'ts-node/register', 'esm.mjs'], receiver.env);
    expect(result).toMatchObject({ ...CLEAN_EXIT, stdout: 'Hello\n' });
    expect(getSortedNames(receiver.spans)).toEqual(RUN_SPAN_NAMES);
  });
});

test('the preload of `spanglass run` runs nextTick callbacks before promise callbacks in CommonJS', async () => {
  const { stdout } = await app.run(
    [...CLI_PRELOAD_FLAGS, 'order.cjs'],
    (await startReceiver()).env,
  );
  expect(stdout).toBe('tick\npromise\n');
});
