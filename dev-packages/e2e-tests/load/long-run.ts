// Checks in real time, with a sample rate of 0, that the sampler exports every span of a run that
// fails after ten minutes.
import { equal } from 'node:assert';
import { setTimeout as sleep } from 'node:timers/promises';
import { Attr } from '@spanglass/semconv';
import { startBackends } from '../native/backends.ts';
import { createSpanId, createTraceId, sendSpans } from '../sending/send.ts';

const SECONDS = 600;
const STEPS = 60;

const backends = await startBackends();
try {
  const collector = await backends.startCollector({ SPANGLASS_SAMPLE_PERCENT: '0' });
  const [traceId, spanId] = [createTraceId(), createSpanId()];
  for (let step = 0; step < STEPS; step++) {
    const attributes = { [Attr.runId]: spanId, [Attr.operationName]: 'chat' };
    await sendSpans(collector, [{ traceId, parentSpanId: spanId, attributes }]);
    await sleep((SECONDS / STEPS) * 1000);
  }
  equal(backends.tempo.spans(traceId).length, 0);

  const attributes = { [Attr.runId]: spanId, [Attr.runOutcome]: 'failed' };
  const endedAt = Date.now();
  await sendSpans(collector, [{ traceId, spanId, seconds: SECONDS, attributes }]);
  for (const sink of [backends.tempo, backends.phoenix]) await sink.trace(traceId, STEPS + 1);
  console.log(`All ${STEPS + 1} spans arrived, ${Date.now() - endedAt} ms after the run's end.`);
} finally {
  await backends.stop();
}
