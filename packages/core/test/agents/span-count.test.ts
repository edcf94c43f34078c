import { expect, test } from '@jest/globals';
import { context } from '@opentelemetry/api';
import { Attr } from '@spanglass/semconv';
import { useTelemetry } from '@spanglass/test-utils';
import { agent } from '../../src/agents/agent.ts';
import { injectContext, withContext } from '../../src/agents/propagation.ts';
import { tool } from '../../src/agents/tool.ts';

const telemetry = useTelemetry();
const search = tool('search', () => 'result');

const getSpanCounts = () =>
  telemetry.spans.map(({ name, attributes }) => [name, attributes[Attr.runSpanCount]]);

test('the root span counts every span of its run', () => {
  agent('outer', () => agent('inner', () => search()));
  expect(getSpanCounts()).toEqual([
    ['execute_tool search', undefined],
    ['invoke_agent inner', undefined],
    ['invoke_agent outer', 3],
  ]);
});

test('a span that starts after the root has ended counts itself', () => {
  const runContext = agent('outer', () => context.active());
  context.with(runContext, () => search());
  expect(getSpanCounts()).toEqual([
    ['invoke_agent outer', 1],
    ['execute_tool search', 1],
  ]);
});

test('a propagated context starts its own count', () => {
  agent('sender', () => withContext(injectContext(), () => agent('receiver', () => search())));
  expect(getSpanCounts()).toEqual([
    ['execute_tool search', undefined],
    ['invoke_agent receiver', 2],
    ['invoke_agent sender', 1],
  ]);
});

test('a span outside any run has no count', () => {
  tool('delegate', () => agent('inner', () => search()))();
  expect(getSpanCounts()).toEqual([
    ['execute_tool search', undefined],
    ['invoke_agent inner', 2],
    ['execute_tool delegate', undefined],
  ]);
});
