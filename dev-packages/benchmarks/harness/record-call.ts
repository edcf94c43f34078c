// node record-call.ts <suite> <workload>
// Prints the spans, metric points and events that Spanglass records for one call.
import { createRequire } from 'node:module';
import { setImmediate as nextTurn } from 'node:timers/promises';
import { loadSuite } from './suite.ts';

export type Instrument = 'createCounter' | 'createGauge' | 'createHistogram';

export interface Records {
  /** In order of end time, so the root span is last. */
  spans: { name: string; attributes: object }[];
  points: { instrument: Instrument; name: string; value: number; attributes: object }[];
  events: { eventName: string; attributes: object }[];
}

const [suiteName = '', workloadName = ''] = process.argv.slice(2);
const { subjects, workloads } = await loadSuite(suiteName);
const workload = workloads[workloadName]!;
const loadModule = createRequire(import.meta.url);
await subjects.Spanglass!.start(loadModule, workload.content === true, [suiteName, workloadName]);

const records: Records = { spans: [], points: [], events: [] };
const { logs, metrics, trace } = loadModule('@opentelemetry/api');
for (const signal of [logs, metrics, trace]) signal.disable();

const onEnd = ({ name, attributes }: Records['spans'][number]): unknown =>
  records.spans.push({ name, attributes });
trace.setGlobalTracerProvider(
  new (loadModule('@opentelemetry/sdk-trace').TracerProvider)({
    spanProcessors: [{ onStart() {}, onEnd }],
  }),
);

const onEmit = ({ eventName, attributes }: Records['events'][number]): unknown =>
  records.events.push({ eventName, attributes });
logs.setGlobalLoggerProvider(
  new (loadModule('@opentelemetry/sdk-logs').LoggerProvider)({ processors: [{ onEmit }] }),
);

const meter = Object.fromEntries(
  (['createCounter', 'createGauge', 'createHistogram'] as const).map((instrument) => [
    instrument,
    (name: string) => {
      const recordPoint = (value: number, attributes: object): unknown =>
        records.points.push({ instrument, name, value, attributes });
      return { record: recordPoint, add: recordPoint };
    },
  ]),
);
metrics.setGlobalMeterProvider({ getMeter: () => meter });

await (await workload.prepare(loadModule, (client) => client))()();
await nextTurn();
console.log(JSON.stringify(records));
