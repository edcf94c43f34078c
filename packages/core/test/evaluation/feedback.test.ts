import { expect, test } from '@jest/globals';
import { Attr, EventName, Metric } from '@spanglass/semconv';
import { useTelemetry } from '@spanglass/test-utils';
import { agent } from '../../src/agents/agent.ts';
import { feedback } from '../../src/evaluation/feedback.ts';
import { configure } from '../../src/runtime/settings.ts';

const telemetry = useTelemetry();
const getEvaluationEvents = () => telemetry.getEvents(EventName.evaluation);

test('feedback for a serialized run uses the trace and attributes of that run', async () => {
  const serializedRun = agent('support', { version: '2', feature: 'refunds' }, () =>
    agent('inner', (run) => JSON.stringify(run)),
  );
  agent('another', () => feedback(JSON.parse(serializedRun), { rating: 'bad' }));
  const root = telemetry.getOnlySpan('invoke_agent support');
  const labels = {
    [Attr.agentName]: 'support',
    [Attr.agentVersion]: '2',
    [Attr.feature]: 'refunds',
    [Attr.evaluationName]: 'user_feedback',
    [Attr.evaluationSource]: 'user',
  };
  const [event] = getEvaluationEvents();
  expect(event.spanContext.traceId).toBe(root.spanContext().traceId);
  expect(event.spanContext.spanId).toBe(root.spanContext().spanId);
  expect(event.attributes).toEqual({
    ...labels,
    [Attr.runId]: root.attributes[Attr.runId],
    [Attr.evaluationScore]: 0,
    [Attr.evaluationLabel]: 'bad',
  });
  expect(await telemetry.getPoints(Metric.evaluationScore.name)).toMatchObject([
    { attributes: labels, value: 0, count: 1 },
  ]);
  expect(await telemetry.getTotal(Metric.evaluations.name)).toBe(1);
});

test('feedback for a run id inherits nothing from the active run', () => {
  agent('another', () => feedback('run-1', { rating: 4, scale: [1, 5] }));
  const [{ attributes, spanContext }] = getEvaluationEvents();
  expect(spanContext).toBeUndefined();
  expect(attributes).toMatchObject({ [Attr.runId]: 'run-1', [Attr.evaluationScore]: 0.75 });
  expect(attributes[Attr.agentName]).toBeUndefined();
});

test('a signal is counted and has no score, and a signal with a rating emits both events', async () => {
  feedback('run-1', { signal: 'asked_again' });
  expect(await telemetry.getPoints(Metric.evaluationScore.name)).toEqual([]);
  feedback('run-1', { signal: 'abandoned', rating: 0.5 });
  expect(getEvaluationEvents().map(({ attributes }) => attributes[Attr.evaluationLabel])).toEqual([
    'asked_again',
    'abandoned',
    'neutral',
  ]);
});

test('a comment is redacted, and exported only with content capture on', async () => {
  const input = { rating: 'good', comment: 'canary bob@example.com' };
  feedback('run-1', input);
  expect(await telemetry.getExportedText()).not.toContain('canary');
  configure({ content: { mode: 'SPAN_ONLY' } });
  feedback('run-1', input);
  expect(getEvaluationEvents()[1].attributes[Attr.evaluationExplanation]).toMatch(
    /^canary \[EMAIL_\w+\]$/,
  );
});

test.each([
  [undefined, { rating: 1 }, /a run or its id/],
  [{ id: '' }, { rating: 1 }, /a run or its id/],
  ['run-1', undefined, /a run or its id/],
  ['run-1', { rating: 4 }, /within `scale`/],
  ['run-1', { rating: 'great' }, /within `scale`/],
  ['run-1', {}, /a rating, a signal or a comment/],
])('%j with %j is rejected with a warning', (run, input, warning) => {
  expect(feedback(run, input)).toBe(false);
  expect(getEvaluationEvents()).toEqual([]);
  expect(telemetry.warnings).toEqual([expect.stringMatching(warning)]);
});
