import { expect, test } from '@jest/globals';
import { SpanKind, SpanStatusCode } from '@opentelemetry/api';
import {
  parseContent,
  describeWithSharedData,
  findSchemaViolations,
  useTelemetry,
} from '@spanglass/test-utils';
import { agent } from '../../src/agents/agent.ts';
import { guardrail } from '../../src/agents/guardrail.ts';
import { memory } from '../../src/agents/memory.ts';
import { retrieval } from '../../src/agents/retrieval.ts';
import { configure } from '../../src/runtime/settings.ts';

const telemetry = useTelemetry();

const documents = [{ id: 7, score: 0.9, text: 'canary page' }];

test('a retrieval always records its document count, and its query and documents with content capture on', async () => {
  const search = retrieval('help', async () => ({ hits: documents }), { topK: 3 });
  await search('canary query');
  expect(await telemetry.getExportedText()).not.toContain('canary');
  configure({ content: { mode: 'SPAN_ONLY' } });
  await search({ query: 'canary query' });
  const [contentOffSpan, contentOnSpan] = telemetry.spans;
  expect([
    contentOffSpan.name,
    contentOffSpan.kind,
    contentOffSpan.attributes['spanglass.retrieval.document_count'],
  ]).toEqual(['retrieval help', SpanKind.INTERNAL, 1]);
  expect(parseContent(contentOnSpan, 'gen_ai.retrieval.documents')).toEqual([
    { id: '7', score: 0.9, content: 'canary page' },
  ]);
  expect(await telemetry.getPoints('gen_ai.retrieval.duration')).toMatchObject([{ count: 2 }]);
});

test('memory queries and records are captured only with content.raw', async () => {
  const searchMemory = memory('profile', () => documents);
  configure({ content: { mode: 'SPAN_ONLY' } });
  searchMemory('canary query');
  memory('profile', () => {}, { operation: 'upsert' })('u1', ['canary a', 'canary b']);
  expect(
    telemetry.spans.map(({ name, attributes }) => [name, attributes['gen_ai.memory.record.count']]),
  ).toEqual([
    ['search_memory', 1],
    ['upsert_memory', 2],
  ]);
  expect(await telemetry.getExportedText()).not.toContain('canary');
  configure({ content: { raw: true } });
  searchMemory('canary query');
  expect(telemetry.spans[2].attributes['gen_ai.memory.query.text']).toBe('canary query');
});

test('each guardrail decision is counted with its policy, and none is an error', async () => {
  const checkPii = guardrail('pii', (verdict) => verdict, { policyVersion: '3' });
  for (const verdict of [
    'allowed',
    'allowed',
    { decision: 'blocked', reason: 'canary' },
    'quarantined',
  ])
    expect(checkPii(verdict)).toBe(verdict);
  guardrail('pii', () => false, {
    policyVersion: '3',
    decide: (isSafe) => (isSafe ? 'allowed' : 'blocked'),
  })();
  const points = await telemetry.getPoints('spanglass.guardrail.decisions');
  expect(
    Object.fromEntries(
      points.map(({ attributes, value }) => [attributes['spanglass.guardrail.decision'], value]),
    ),
  ).toEqual({ allowed: 2, blocked: 2, quarantined: 1 });
  expect(points[0].attributes['spanglass.guardrail.policy_version']).toBe('3');
  expect(telemetry.spans.every(({ status }) => status.code === SpanStatusCode.UNSET)).toBe(true);
  expect(await telemetry.getExportedText()).not.toContain('canary');
});

test('a boolean guardrail result records no decision and warns', async () => {
  guardrail('g', () => true)();
  expect(await telemetry.getPoints('spanglass.guardrail.decisions')).toEqual([]);
  expect(telemetry.warnings).toEqual([expect.stringContaining('decide')]);
});

describeWithSharedData("the conventions' schemas", () => {
  test('accept the content of agents, retrievals and memory', () => {
    configure({ content: { mode: 'SPAN_ONLY', raw: true } });
    for (const records of [documents, ['plain text'], [{ title: 'no id' }]]) {
      agent('a', { input: records }, () => [
        retrieval('help', () => records)('q'),
        memory('m', () => records)('q'),
      ]);
    }
    expect(telemetry.spans.flatMap(findSchemaViolations)).toEqual([]);
  });
});
