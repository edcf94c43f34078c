import { mkdirSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect, test } from '@jest/globals';
import {
  createApplication,
  PRELOAD_FLAGS,
  CLEAN_EXIT,
  useReceivers,
} from '../helpers/application.ts';

const LIBRARY_SOURCE = `
const { logs, metrics, trace } = require('@opentelemetry/api');
exports.runStep = (tracer, text, work) => {
  trace.getActiveSpan().setAttribute('acme.outer', text);
  return tracer.startActiveSpan('step', { attributes: { 'acme.first': text } }, async (span) => {
    span.setAttributes({ 'acme.second': text, 'acme.kind': 'plan' }).addEvent('said', { text });
    logs.getLogger('acme').emit({ body: text });
    await work();
    const meter = metrics.getMeter('acme');
    meter.createCounter('gen_ai.acme.steps').add(1, { text });
    meter.createHistogram('gen_ai.client.token.usage').record(9, { 'gen_ai.request.model': 'gpt-4o-mini' });
    span.end();
  });
};`;

const application = createApplication();
const startReceiver = useReceivers();
const libraryDirectory = join(application.directory, 'node_modules/unknown-library');
mkdirSync(libraryDirectory);
writeFileSync(join(libraryDirectory, 'index.js'), LIBRARY_SOURCE);

test("an installed library's text reaches neither exporter, and the application's attributes do", async () => {
  const receiver = await startReceiver('http/protobuf');
  const result = await application.run([...PRELOAD_FLAGS, 'with-library.mjs'], {
    ...receiver.env,
    OTEL_TRACES_EXPORTER: 'otlp,console',
    OTEL_LOGS_EXPORTER: 'otlp,console',
  });
  expect(result).toMatchObject(CLEAN_EXIT);
  expect(result.stdout).toContain('Acme Ltd');
  const { spans, logs, points } = receiver;
  expect(result.stdout + JSON.stringify([spans, logs, points])).not.toMatch(/canary|ann@/);
  const getAttributes = (name: string): unknown =>
    [...spans, ...points].find((item) => item.name === name)?.attributes;
  expect(getAttributes('step')).toEqual({ 'acme.kind': 'plan', tenant: 'Acme Ltd' });
  expect(getAttributes('request')).toEqual({ note: expect.stringMatching(/^from \[EMAIL_/) });
  expect(getAttributes('requests')).toEqual({ route: 'order status' });
  expect(getAttributes('gen_ai.acme.steps')).toEqual({});
  expect(getAttributes('gen_ai.client.token.usage')).toBeUndefined();
});
