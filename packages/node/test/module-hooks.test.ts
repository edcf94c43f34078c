// Core's module hooks cannot run inside jest, so they are tested here, through the built package.
import {
  cpSync,
  mkdirSync,
  readFileSync,
  realpathSync,
  rmSync,
  symlinkSync,
  writeFileSync,
} from 'node:fs';
import { dirname, join } from 'node:path';
import { describe, expect, test } from '@jest/globals';
import {
  CHAT_SPAN_NAME,
  createApplication,
  NODE_MODULES_DIRECTORY,
  splitLines,
  getSortedNames,
  PRELOAD_FLAGS,
  CLEAN_EXIT,
  RUN_SPAN_NAMES,
  useReceivers,
} from './helpers/application.ts';

const app = createApplication();
const startReceiver = useReceivers();

async function runTraced(application, args, env = {}) {
  const receiver = await startReceiver();
  const { code, stderr } = await application.run(args, { ...receiver.env, ...env });
  return { code, spans: getSortedNames(receiver.spans), warnings: splitLines(stderr) };
}

const createExpectedResult = (spans = RUN_SPAN_NAMES) => ({ code: 0, spans, warnings: [] });

/** An application whose `openai` is a plain directory that contains `files`, as in npm's layout. */
function createApplicationWithOpenaiFiles(files) {
  const application = createApplication();
  const sdkDirectory = join(application.directory, 'node_modules/openai');
  rmSync(sdkDirectory);
  for (const [name, text] of Object.entries<string>(files)) {
    mkdirSync(dirname(join(sdkDirectory, name)), { recursive: true });
    writeFileSync(join(sdkDirectory, name), text);
  }
  return { ...application, sdkDirectory: sdkDirectory };
}

describe('an SDK is traced', () => {
  const appWithCopiedSdk = createApplicationWithOpenaiFiles({});
  const appWithOldSdk = createApplication({ openai: 'openai-4.40' });

  test.each([
    ['through subpaths alone', [...PRELOAD_FLAGS, 'subpaths.mjs'], [CHAT_SPAN_NAME]],
    [
      "under OpenTelemetry's loader",
      // That loader uses the deprecated `module.register()`.
      ['--disable-warning=DEP0205', '--import', './other-loader.mjs', ...PRELOAD_FLAGS, 'esm.mjs'],
      RUN_SPAN_NAMES,
    ],
  ])('%s', async (_, args, spans) => {
    expect(await runTraced(app, args)).toEqual(createExpectedResult(spans));
  });

  test("in npm's layout, at an unreleased major version", async () => {
    const installedDirectory = realpathSync(join(NODE_MODULES_DIRECTORY, 'openai'));
    const isRuntimeFile = (path) => !/\.(map|m?ts)$/.test(path);
    cpSync(installedDirectory, appWithCopiedSdk.sdkDirectory, {
      recursive: true,
      filter: isRuntimeFile,
    });
    const { default: manifest } = await import(`${installedDirectory}/package.json`, {
      with: { type: 'json' },
    });
    const futureManifest = JSON.stringify({ ...manifest, version: '99.0.0' });
    writeFileSync(join(appWithCopiedSdk.sdkDirectory, 'package.json'), futureManifest);
    for (const script of ['esm.mjs', 'commonjs.cjs']) {
      expect(await runTraced(appWithCopiedSdk, [...PRELOAD_FLAGS, script])).toEqual(
        createExpectedResult(),
      );
    }
  });

  test('at openai 4.40, whose exports are unchanged', async () => {
    // That release uses Node's deprecated punycode module.
    const flags = ['--no-deprecation', '--import', './setup.mjs'];
    for (const script of ['esm.mjs', 'commonjs.cjs']) {
      expect(await runTraced(appWithOldSdk, [...flags, script])).toEqual(createExpectedResult());
    }
    const uninstrumentedResult = await appWithOldSdk.run(['--no-deprecation', 'exports.mjs'], {});
    expect(uninstrumentedResult).toMatchObject({
      ...CLEAN_EXIT,
      stdout: expect.stringContaining('APIError'),
    });
    expect(await appWithOldSdk.run([...flags, 'exports.mjs'], (await startReceiver()).env)).toEqual(
      uninstrumentedResult,
    );
  });
});

describe('one warning names the fix', () => {
  test.each([
    ['imported before register()', ['register-in-code.mjs']],
    ['required before register()', ['requires-late.cjs']],
    ["imported together with 'spanglass/register'", ['imports-register.mjs']],
    ['loaded by an earlier preload', ['--import', 'openai', ...PRELOAD_FLAGS, 'esm.mjs']],
  ])('for an SDK %s, which is still traced', async (_, args) => {
    const warning = expect.stringMatching(/openai was loaded before.*--import spanglass\/register/);
    expect(await runTraced(app, args)).toEqual({ ...createExpectedResult(), warnings: [warning] });
  });

  const appWithTransitiveSdk = createApplicationWithOpenaiFiles({});

  test("for an SDK that pnpm exposes only to one of the application's dependencies", async () => {
    const storeDirectory = join(appWithTransitiveSdk.directory, 'store/node_modules');
    mkdirSync(join(storeDirectory, 'framework'), { recursive: true });
    symlinkSync(join(NODE_MODULES_DIRECTORY, 'openai'), join(storeDirectory, 'openai'));
    symlinkSync(
      join(storeDirectory, 'framework'),
      join(appWithTransitiveSdk.directory, 'node_modules/framework'),
    );
    writeFileSync(join(storeDirectory, 'framework/index.mjs'), "export { default } from 'openai';");
    const chatPath = join(appWithTransitiveSdk.directory, 'chat.mjs');
    writeFileSync(
      chatPath,
      readFileSync(chatPath, 'utf8').replace("'openai'", "'framework/index.mjs'"),
    );
    const warnings = [expect.stringContaining('openai was loaded before')];
    expect(await runTraced(appWithTransitiveSdk, ['register-in-code.mjs'])).toEqual({
      ...createExpectedResult(),
      warnings,
    });
  });

  const appsWithChangedSdk = {
    'removed a method': createApplicationWithOpenaiFiles({
      'package.json': '{ "version": "99.0.0", "main": "index.js" }',
      'index.js': 'exports.OpenAI = class {};',
    }),
    'moved its files': createApplicationWithOpenaiFiles({
      'package.json': '{ "version": "99.0.0", "exports": "./lib/main.mjs" }',
      'lib/main.mjs': 'export class OpenAI {}',
    }),
  };
  const IMPORT_ARGUMENTS = ['--eval', "import('openai').then(() => setTimeout(() => {}, 1))"];

  test.each(['removed a method', 'moved its files'])('for an SDK that has %s', async (change) => {
    const warning = expect.stringMatching(/This version of openai lacks.*Upgrade spanglass/);
    const result = await runTraced(appsWithChangedSdk[change], [
      ...PRELOAD_FLAGS,
      ...IMPORT_ARGUMENTS,
    ]);
    expect(result).toEqual({ ...createExpectedResult([]), warnings: [warning] });
  });

  test('but not for an SDK whose instrumentation is disabled', async () => {
    const env = { OTEL_NODE_DISABLED_INSTRUMENTATIONS: 'openai' };
    const result = await runTraced(
      appsWithChangedSdk['moved its files'],
      [...PRELOAD_FLAGS, ...IMPORT_ARGUMENTS],
      env,
    );
    expect(result).toEqual(createExpectedResult([]));
  });

  test.each(['before', 'after'])(
    'for a conflicting instrumentation enabled %s Spanglass',
    async (order) => {
      const warning = expect.stringMatching(/also wraps the openai SDK.*may be counted twice/);
      expect(await runTraced(app, ['conflicting-instrumentation.mjs', order])).toEqual({
        ...createExpectedResult([]),
        warnings: [warning],
      });
    },
  );
});
