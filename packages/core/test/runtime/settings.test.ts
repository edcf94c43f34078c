import { mkdtempSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { afterAll, afterEach, expect, test } from '@jest/globals';
import { useTelemetry } from '@spanglass/test-utils';
import { configure, getPolicy } from '../../src/runtime/settings.ts';

const telemetry = useTelemetry();
const directory = mkdtempSync(join(tmpdir(), 'spanglass-settings-'));

function writeConfigFile(content) {
  process.env.SPANGLASS_CONFIG = join(directory, 'spanglass.config.json');
  writeFileSync(process.env.SPANGLASS_CONFIG, content);
}

afterEach(() => delete process.env.SPANGLASS_CONFIG);
afterAll(() => rmSync(directory, { recursive: true }));

const validJson = JSON.stringify(
  { content: { mode: 'SPAN_ONLY' }, prices: { 模型: { input: 1 } } },
  null,
  2,
);

test.each([
  ['as plain JSON', validJson],
  ['with a BOM', `\uFEFF${validJson}`],
  ['with CRLF and blank lines', `\r\n${validJson.replaceAll('\n', '\r\n\r\n')}\r\n`],
  ['with the mode in lower case', validJson.replace('SPAN_ONLY', 'span_only')],
])('the config file is parsed %s', (_, content) => {
  writeConfigFile(content);
  expect(getPolicy()).toMatchObject({
    contentOnSpans: true,
    contentInEvents: false,
    settings: { prices: { 模型: { input: 1 } } },
  });
});

test.each([
  ['{"price":{}}', '"price" is not a setting'],
  ['{"prices":{"a/b":{"input":-1}}}', '"prices.a/b.input" is invalid'],
  ['{"limits":{"token":1}}', '"limits.token" is not a setting'],
  ['{"content":{"mode":"on"}}', '"content.mode" is invalid'],
  ['{"redaction":{"patterns":[{"name":"id","pattern":"("}]}}', 'pattern "id" is not valid'],
  ['[]', 'the top level'],
  ['{"a":', 'cannot read'],
  [Buffer.from('\uFEFF{}', 'utf16le'), 'UTF-8'],
])('the config file %s throws an error that names the cause', (content, message) => {
  writeConfigFile(content);
  expect(() => configure()).toThrow(message);
});

test('an invalid config file that is read lazily warns and disables content capture', () => {
  writeConfigFile('{"content":{"mode":"SPAN_ONLY"},"price":{}}');
  expect(getPolicy().isContentEnabled).toBe(false);
  expect(telemetry.warnings).toEqual([expect.stringContaining('"price"')]);
});

test.each([
  ['span_and_event', undefined, 'SPAN_AND_EVENT'],
  ['NO_CONTENT', 'true', 'NO_CONTENT'],
  ['', 'true', 'SPAN_ONLY'],
])(
  'CAPTURE_CONTENT=%s with CAPTURE_MESSAGE_CONTENT=%s selects %s',
  (captureContent, captureMessageContent, expected) => {
    process.env.OTEL_INSTRUMENTATION_GENAI_CAPTURE_CONTENT = captureContent;
    if (captureMessageContent)
      process.env.OTEL_INSTRUMENTATION_GENAI_CAPTURE_MESSAGE_CONTENT = captureMessageContent;
    configure();
    expect(getPolicy().settings.content.mode).toBe(expected);
  },
);

test('code overrides the variable, which overrides the file, and undefined overrides nothing', () => {
  writeConfigFile('{"content":{"mode":"SPAN_ONLY"},"chunkTiming":true}');
  process.env.OTEL_INSTRUMENTATION_GENAI_CAPTURE_MESSAGE_CONTENT = 'false';
  configure({ content: { mode: undefined }, chunkTiming: undefined });
  expect(getPolicy().settings).toMatchObject({
    content: { mode: 'NO_CONTENT' },
    chunkTiming: true,
  });
  configure({ content: { mode: 'EVENT_ONLY' } });
  expect(getPolicy().settings.content.mode).toBe('EVENT_ONLY');
});
