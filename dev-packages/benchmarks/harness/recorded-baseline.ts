import { execFileSync } from 'node:child_process';
import { fileURLToPath } from 'node:url';
import { startSdk3 } from './host-sdk.ts';
import type { Records } from './record-call.ts';
import type { SubjectInstance, Subject } from './suite.ts';

const RECORDER_PATH = fileURLToPath(new URL('record-call.ts', import.meta.url));

/**
 * The baseline for a framework's loop: Spanglass's spans, metric points and events, recorded
 * in advance and passed to the SDK as constants.
 */
export const recordedBaseline: Subject = {
  role: 'baseline',
  recordsMetrics: true,
  start(loadModule, _content, workloadKey): SubjectInstance {
    const output = execFileSync(process.execPath, [RECORDER_PATH, ...workloadKey], {
      encoding: 'utf8',
    });
    const { spans, points, events } = JSON.parse(output) as Records;
    const root = spans.pop()!;
    const instance = startSdk3(loadModule);
    const { logs, metrics, trace } = loadModule('@opentelemetry/api');
    const tracer = trace.getTracer('baseline');
    const logger = logs.getLogger('baseline');
    const recorders = points.map(({ instrument, name, value, attributes }) => {
      const metricInstrument = metrics.getMeter('baseline')[instrument](name);
      return (metricInstrument.record ?? metricInstrument.add).bind(
        metricInstrument,
        value,
        attributes,
      );
    });
    const wrapInSpans: SubjectInstance['wrapCall'] = (call) =>
      tracer.startActiveSpan(root.name, root, async (span: { end(): void }) => {
        await call();
        for (const child of spans) tracer.startSpan(child.name, child).end();
        for (const record of recorders) record();
        for (const event of events) logger.emit(event);
        span.end();
      });
    return { ...instance, wrapCall: wrapInSpans };
  },
};
