import { mkdirSync, mkdtempSync, rmSync, symlinkSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { dirname, join } from 'node:path';
import { fileURLToPath } from 'node:url';
import { afterEach, beforeEach, expect, test } from '@jest/globals';
import { runProgram, startOtlpReceiver } from '@spanglass/test-utils';

const ROOT = fileURLToPath(new URL('../../../..', import.meta.url));
let cwd, collector;

beforeEach(async () => {
  cwd = mkdtempSync(join(tmpdir(), 'spanglass-doctor-'));
  collector = await startOtlpReceiver('grpc');
  mkdirSync(join(cwd, 'node_modules'));
  symlinkSync(join(ROOT, 'packages/node/node_modules/openai'), join(cwd, 'node_modules/openai'));
});

afterEach(async () => {
  await collector.close();
  rmSync(cwd, { recursive: true });
});

function writeProjectFile(path, text) {
  mkdirSync(dirname(join(cwd, path)), { recursive: true });
  writeFileSync(join(cwd, path), text);
}

const runDoctor = (args = [], env = {}) =>
  runProgram([join(ROOT, 'dist/cli.js'), 'doctor', ...args], {
    cwd,
    env: { ...collector.env, ...env },
  });

async function readDoctorReport(env = {}) {
  const { code, stdout } = await runDoctor(['--json'], env);
  return { code, ...JSON.parse(stdout) };
}

test('reports the SDK, endpoint and settings of a valid project, without secrets or telemetry', async () => {
  writeProjectFile(
    'spanglass.config.json',
    JSON.stringify({
      content: { mode: 'SPAN_ONLY' },
      redaction: { patterns: [{ name: 'TICKET', pattern: 'T-\\d+' }] },
      prices: { 'our-\u001B[2Jmodel': { input: 1 } },
    }),
  );
  const env = {
    SPANGLASS_HASH_KEY: 'hunter2',
    OTEL_EXPORTER_OTLP_HEADERS: 'authorization=hunter2',
  };
  const { code, stdout, stderr } = await runDoctor([], env);
  expect([code, stderr]).toEqual([0, '']);
  for (const line of [
    /openai +7\.\S+ +patched +requires >=4\.0\.0/,
    /traces +127\.0\.0\.1:\d+ \(grpc\) +answers/,
    /on spans, redacted/,
    /SPANGLASS_HASH_KEY +set/,
    /patterns +TICKET/,
    /genai-prices \d/,
    /rates +our-\\u001b\[2Jmodel/,
  ]) {
    expect(stdout).toMatch(line);
  }
  expect(stdout).not.toContain('hunter2');
  expect(collector.requests.map(({ headers }) => headers.authorization)).toEqual(
    Array(3).fill('hunter2'),
  );
  expect([collector.spans, collector.logs, collector.points]).toEqual([[], [], []]);
});

test('checks each installed copy of an SDK separately', async () => {
  const copies = {
    'node_modules/a/node_modules/openai': 'exports.OpenAI = class {};',
    'node_modules/.pnpm/openai@99/node_modules/openai': "require('./gone');",
  };
  for (const [directory, code] of Object.entries(copies)) {
    writeProjectFile(`${directory}/package.json`, '{ "version": "99.0.0" }');
    writeProjectFile(`${directory}/index.js`, code);
  }
  const { code, sdks, warnings } = await readDoctorReport();
  expect(code).toBe(1);
  expect(sdks).toHaveLength(3);
  expect(sdks).toEqual(
    expect.arrayContaining(
      [
        { status: 'patched' },
        { status: 'seam missing', version: '99.0.0', folder: Object.keys(copies)[0] },
        { status: 'cannot load', cause: "Cannot find module './gone'" },
      ].map((fields) => expect.objectContaining(fields)),
    ),
  );
  expect(warnings).toEqual([expect.stringContaining('Upgrade spanglass')]);
});

/** Installs a second copy of `openai` that can be patched and whose manifest has `version`. */
function installOpenAIVersion(version) {
  const directory = 'node_modules/library/node_modules/openai';
  writeProjectFile(`${directory}/package.json`, JSON.stringify({ version }));
  writeProjectFile(
    `${directory}/index.js`,
    `module.exports = require(${JSON.stringify(join(cwd, 'node_modules/openai'))});`,
  );
}

test.each([
  ['3.3.0', false, 1],
  ['4.0.0-beta.1', false, 1],
  ['4.0.0', true, 0],
  ['100.0.0-beta.1', true, 0],
  ['nightly', undefined, 0],
])('reports openai %s with supported=%s and exit code %i', async (version, supported, exitCode) => {
  installOpenAIVersion(version);
  const { code, sdks } = await readDoctorReport();
  const finding = sdks.find((sdk) => sdk.version === version);
  expect(finding).toMatchObject({ status: 'patched', supportedVersions: '>=4.0.0' });
  expect([finding.supported, code]).toEqual([supported, exitCode]);
});

test('asks to upgrade an unsupported version, unless its instrumentation is disabled', async () => {
  installOpenAIVersion('3.3.0');
  expect((await runDoctor()).stdout).toContain(
    'openai 3.3.0 is not supported. Upgrade it to >=4.0.0.',
  );
  const { code, stdout } = await runDoctor([], { OTEL_NODE_DISABLED_INSTRUMENTATIONS: 'openai' });
  expect(code).toBe(0);
  expect(stdout).not.toContain('not supported');
});

test('each signal is checked as it is configured', async () => {
  const rejectingReceiver = await startOtlpReceiver('http/json');
  rejectingReceiver.mode = 'refuse';
  const result = await readDoctorReport({
    OTEL_EXPORTER_OTLP_LOGS_ENDPOINT: `${rejectingReceiver.url}/v1/logs?token=hunter2`,
    OTEL_EXPORTER_OTLP_LOGS_PROTOCOL: 'http/json',
    OTEL_METRICS_EXPORTER: 'none',
    OTEL_NODE_DISABLED_INSTRUMENTATIONS: 'openai',
  });
  await rejectingReceiver.close();
  expect(result).toMatchObject({
    code: 1,
    sdks: [{ package: 'openai', status: 'disabled' }],
    endpoints: [
      { signal: 'traces', status: 'answers' },
      { signal: 'logs', status: 'fails', cause: '401 Unauthorized' },
      { signal: 'metrics', status: 'off' },
    ],
    content: { mode: 'NO_CONTENT' },
  });
  expect(JSON.stringify(result)).not.toContain('hunter2');
});

test('reports an unreachable Collector and the settings to check', async () => {
  await collector.close();
  const { code, stdout } = await runDoctor();
  expect(code).toBe(1);
  expect(stdout).toMatch(/fails: .*ECONNREFUSED[^]*OTEL_EXPORTER_OTLP_ENDPOINT/);
});

test('fails and sends nothing if OTEL_SDK_DISABLED is true', async () => {
  expect(await readDoctorReport({ OTEL_SDK_DISABLED: 'true' })).toMatchObject({
    code: 1,
    disabled: true,
  });
  expect(collector.requests).toEqual([]);
});

test('reports an invalid setting with the same error as the application', async () => {
  writeProjectFile('spanglass.config.json', '{ "contnet": {} }');
  const { code, stderr } = await runDoctor();
  expect(code).toBe(1);
  expect(stderr).toMatch(/^spanglass: .*"contnet" is not a setting/);
});
