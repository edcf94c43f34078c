import { setTimeout as sleep } from 'node:timers/promises';
import { expect, test } from '@jest/globals';
import { parseContent, waitUntil, useTelemetry } from '@spanglass/test-utils';
import { z } from 'zod';
import { agent } from '../../src/agents/agent.ts';
import { tool, ToolTimeoutError } from '../../src/agents/tool.ts';
import { MAX_METRIC_VALUES } from '../../src/runtime/record-metric.ts';
import { configure } from '../../src/runtime/settings.ts';

const telemetry = useTelemetry();

const getToolAttributeValues = (name) =>
  telemetry.getSpans('execute_tool').map(({ attributes }) => attributes[`spanglass.tool.${name}`]);

test('tool() preserves the name, length, this, arguments and result', () => {
  const shop = {
    stock: 3,
    count: tool('count', function count(firstAddend, secondAddend) {
      return this.stock + firstAddend + secondAddend;
    }),
  };
  expect([shop.count(1, 2), shop.count.name, shop.count.length]).toEqual([6, 'count', 2]);
  expect(telemetry.getOnlySpan().name).toBe('execute_tool count');
});

test.each([
  ['completed', async () => 1],
  ['failed', () => Promise.reject(new Error('No'))],
  ['timed_out', () => Promise.reject(new DOMException('Slow', 'TimeoutError'))],
  [
    'timed_out',
    () =>
      Promise.reject(new TypeError('fetch failed', { cause: { code: 'UND_ERR_CONNECT_TIMEOUT' } })),
  ],
  ['timed_out', () => Promise.reject(Object.assign(new Error('connect'), { code: 'ETIMEDOUT' }))],
])('a tool call ends with the status %s', async (status, fn) => {
  await tool('t', fn)().catch(() => {});
  expect(await telemetry.getPoints('spanglass.tool.calls')).toMatchObject([
    { value: 1, attributes: { 'spanglass.tool.status': status } },
  ]);
});

test('timeoutMs rejects a slow call and resolves a fast one', async () => {
  await expect(
    tool('slow', () => new Promise(() => {}), { timeoutMs: 5 })(),
  ).rejects.toBeInstanceOf(ToolTimeoutError);
  await expect(tool('quick', async () => 1, { timeoutMs: 60_000 })()).resolves.toBe(1);
  expect(getToolAttributeValues('status')).toEqual(['timed_out', 'completed']);
  expect(() => tool('t', () => {}, { timeoutMs: 0 })).toThrow('timeoutMs');
});

test.each([
  ['Tool call failed: timeout', 'timed_out'],
  ['No such customer', 'pending'],
])(
  'a tool that hangs when its run throws %j is %s, and the run is reported',
  async (message, status) => {
    configure({ unreadTimeoutMs: 20 });
    const hangingTool = tool('ship', () => new Promise(() => {}));
    const run = agent('a', () => Promise.race([hangingTool(), Promise.reject(new Error(message))]));
    await expect(run).rejects.toThrow(message);
    await waitUntil(() => telemetry.spans.length === 2);
    expect(getToolAttributeValues('status')).toEqual([status]);
    expect(telemetry.getOnlySpan('invoke_agent').attributes['spanglass.run.outcome']).toBe(
      'failed',
    );
  },
);

test('timeoutMs applies to a thenable', async () => {
  // oxlint-disable-next-line unicorn/no-thenable -- simulates a query builder
  const query = tool('query', () => ({ then() {} }), { timeoutMs: 5 });
  await expect(query()).rejects.toBeInstanceOf(ToolTimeoutError);
});

test('with content capture off, data in an argument key or a thrown record is not exported', async () => {
  const save = tool('save', () => Promise.reject({ name: 'Jane Canary' }));
  await save({ 'Jane Canary': 'owes 3', 倉庫: 7 }).catch(() => {});
  expect(Object.keys(JSON.parse(getToolAttributeValues('argument_hashes')[0]))).toEqual(['倉庫']);
  expect(await telemetry.getExportedText()).not.toContain('Canary');
});

test('a retry records its attempt number, reason and delay, and a fallback records the replaced tool', async () => {
  const search = tool('search', () => Promise.reject(new DOMException('Slow', 'TimeoutError')));
  await agent('a', async () => {
    for (const query of ['a', 'a', 'a', 'b']) await search({ query }).catch(() => sleep(10));
    tool('cache', () => [], { replaces: 'search' })();
  });
  expect(getToolAttributeValues('attempt')).toEqual([1, 2, 3, 1, 1]);
  expect(getToolAttributeValues('retry_reason')).toEqual([
    undefined,
    'timeout',
    'timeout',
    undefined,
    undefined,
  ]);
  expect(getToolAttributeValues('retry_wait')[1]).toBeGreaterThan(0.008);
  expect(getToolAttributeValues('replaces').at(-1)).toBe('search');
});

test('with content capture off, a span has argument hashes and the result shape', async () => {
  const findRecords = tool('find', ({ city }) => (city === 'canary' ? [] : [{ city }]));
  findRecords({ city: 'canary', page: 1 });
  findRecords({ page: 1, city: 'canary' });
  findRecords({ city: 'Oslo', page: 1 });
  findRecords({ city: 'Lima', page: 2 });
  const [firstHash, reorderedHash, otherHash] = getToolAttributeValues('arguments_hash');
  expect([reorderedHash === firstHash, otherHash === firstHash]).toEqual([true, false]);
  expect(
    new Set(getToolAttributeValues('argument_hashes').map((json) => JSON.parse(json).page)).size,
  ).toBe(2);
  expect(getToolAttributeValues('result_empty')).toEqual([true, true, false, false]);
  expect(new Set(getToolAttributeValues('result_shape')).size).toBe(2);
  expect(await telemetry.getExportedText()).not.toMatch(/canary|Oslo/);
});

test.each([[{ type: 'object', required: ['id'] }], [z.object({ id: z.number() })]])(
  'a schema violation is recorded, and the tool still runs (%#)',
  (schema) => {
    const findRecords = tool('find', () => 'ran', { schema });
    expect([findRecords({ id: 1 }), findRecords({})]).toEqual(['ran', 'ran']);
    expect(getToolAttributeValues('arguments_valid')).toEqual([true, false]);
  },
);

test('a side effect writes an audit record, whether the call succeeds or fails', async () => {
  const refund = tool('refund', async ({ to }) => to.length, {
    sideEffect: true,
    action: 'pay',
    resource: ({ to }) => to,
  });
  await agent('support', { userId: 'u1' }, async (run) => {
    await refund({ to: 'order/1' });
    await refund({ to: 'kim@example.com' });
    await refund({}).catch(() => {});
    run.recordTool('refund', 'pending');
  });
  const [completedRecord, hashedRecord, failedRecord, ...otherRecords] = telemetry
    .getEvents('spanglass.audit')
    .map(({ attributes }) => attributes);
  expect(completedRecord).toMatchObject({
    'spanglass.audit.actor': 'u1',
    'spanglass.audit.action': 'pay',
    'spanglass.audit.resource': 'order/1',
    'gen_ai.agent.name': 'support',
    'spanglass.tool.status': 'completed',
  });
  expect([
    hashedRecord['spanglass.audit.resource'],
    failedRecord['spanglass.tool.status'],
    otherRecords,
  ]).toEqual([expect.stringMatching(/^hk_/), 'failed', []]);
  expect(telemetry.getOnlySpan('invoke_agent').attributes['spanglass.run.tool_calls']).toBe(3);
});

test('unserializable values are returned unchanged, and exported as valid JSON', () => {
  configure({ content: { mode: 'SPAN_ONLY' } });
  const circular = {};
  circular.self = circular;
  const deeplyNested = Array.from({ length: 100_000 }).reduce((inner) => [inner], []);
  const { proxy, revoke } = Proxy.revocable({}, {});
  revoke();
  const throwingGetter = Object.defineProperty({}, 'bad', {
    enumerable: true,
    get: () => JSON.parse(''),
  });
  const values = [
    circular,
    deeplyNested,
    { big: 1n },
    throwingGetter,
    'lone \ud800',
    proxy,
    Object.create(null),
    Symbol('s'),
  ];
  const echo = tool('echo', (value) => value);
  for (const value of values)
    expect(
      Object.is(
        agent('a', { input: value }, () => echo(value)),
        value,
      ),
    ).toBe(true);
  expect(telemetry.spans).toHaveLength(2 * values.length);
  for (const span of telemetry.getSpans('execute_tool'))
    expect(() => parseContent(span, 'gen_ai.tool.call.result')).not.toThrow();
});

test('tool name cardinality is limited in metrics but not on spans', async () => {
  for (let index = 0; index < 1000; index++) tool(`tool_${index}`, () => {})();
  expect((await telemetry.getPoints('spanglass.tool.calls')).length).toBeLessThanOrEqual(
    MAX_METRIC_VALUES + 1,
  );
  expect(await telemetry.getTotal('spanglass.tool.calls')).toBe(1000);
  expect(telemetry.spans.at(-1).name).toBe('execute_tool tool_999');
});
