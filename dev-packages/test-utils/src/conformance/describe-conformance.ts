import { describe, expect, test } from '@jest/globals';
import { metrics, SpanStatusCode, trace } from '@opentelemetry/api';
import type { ReadableSpan } from '@opentelemetry/sdk-trace';
import {
  agent,
  configure,
  enabledInstrumentors,
  endOpenOperations,
  type Instrumentor,
  instrumentWith,
  findLimitErrorInCauses,
  LimitExceededError,
} from '@spanglass/core';
import { Attr, Metric, MODEL_OPERATIONS } from '@spanglass/semconv';
import { type MemoryTelemetry, getSpanUsage } from '../memory-telemetry.ts';
import { DEFAULT_USAGE, createMemoryProvider } from '../provider/index.ts';
import { type Recording, findSchemaViolations } from '../shared-data.ts';
import { getCases } from './cases.ts';
import { captureBehavior, runCase } from './observe.ts';
import { RESPONSE_TEXT, type ExpectedSpans, PROMPT, readAll, type Subject } from './subject.ts';

type RunCase = (prepare: <Client>(client: Client) => Client) => Promise<Record<string, unknown>>;

/** Runs `executeCase` uninstrumented and then with `instrumentor`, and expects equal results. */
async function expectUnchanged(
  telemetry: MemoryTelemetry,
  instrumentor: Instrumentor,
  executeCase: RunCase,
): Promise<void> {
  enabledInstrumentors.clear();
  const baseline = await executeCase((client) => client);
  // Discards the spans that the SDK itself emitted in the uninstrumented run.
  telemetry.startedSpanCount -= telemetry.spans.splice(0).length;
  const openSpanCount = telemetry.startedSpanCount;
  expect(await executeCase((client) => instrumentWith([instrumentor], client))).toEqual(baseline);
  telemetry.startedSpanCount -= openSpanCount;
}

async function expectSpans(telemetry: MemoryTelemetry, expected: ExpectedSpans): Promise<void> {
  const { calls = 1, tools = 0, usage = 'complete', failed = false, attributes = {} } = expected;
  if (expected.endsAtShutdown) endOpenOperations();
  const spans = telemetry.getSpans(...MODEL_OPERATIONS);
  expect(spans).toHaveLength(calls);
  expect(telemetry.getSpans('execute_tool')).toHaveLength(tools);
  expect(telemetry.spans).toHaveLength(telemetry.startedSpanCount);
  const lastSpan = spans.at(-1) as ReadableSpan;
  expect(lastSpan.status.code).toBe(failed ? SpanStatusCode.ERROR : SpanStatusCode.UNSET);
  expect(lastSpan.attributes).toMatchObject(attributes);
  expect(lastSpan.droppedAttributesCount).toBe(0);
  const { input, output } = getSpanUsage(lastSpan);
  expect(output).toBe(usage === 'complete' ? DEFAULT_USAGE.output : undefined);
  expect(
    {
      complete: [DEFAULT_USAGE.input],
      partial: [DEFAULT_USAGE.input, undefined],
      none: [undefined],
    }[usage],
  ).toContain(input);
  if (usage === 'complete')
    expect(await telemetry.getTotal(Metric.outputTokens.name)).toBe(calls * DEFAULT_USAGE.output);
}

function breakTelemetry(part: 'startSpan' | 'end'): void {
  const throwError = (): never => {
    throw new Error('The SDK is broken.');
  };
  const tracer = trace.getTracerProvider().getTracer('spanglass');
  const failingTracer = {
    startSpan: (name: string) =>
      part === 'startSpan'
        ? throwError()
        : Object.assign(tracer.startSpan(name), { end: throwError, addEvent: throwError }),
  };
  trace.disable();
  trace.setGlobalTracerProvider({
    getTracer: (name) => (name === 'spanglass' ? (failingTracer as never) : tracer),
  });
  metrics.disable();
  metrics.setGlobalMeterProvider({ getMeter: throwError });
}

/** Declares the conformance tests for one API. `telemetry` is the result of `useTelemetry()`. */
export function describeConformance<Client>(
  telemetry: MemoryTelemetry,
  instrumentor: Instrumentor,
  subject: Subject<Client>,
): void {
  test.each(['call', 'stream'] as const)(
    `${subject.name}: a limit rejects a %s before it is sent`,
    async (callType) => {
      const { fetch, exchanges } = createMemoryProvider({ text: RESPONSE_TEXT }, subject.format);
      const client = instrumentWith([instrumentor], subject.connect(fetch));
      const request = subject.request([PROMPT]) as never;
      let rejection: unknown;
      const run = agent('looper', { limits: { modelCalls: 1 } }, async () => {
        await subject.call(client, request);
        const secondCall =
          callType === 'call'
            ? subject.call(client, request)
            : subject.stream(client, request).then(readAll);
        rejection = await secondCall.catch((error: unknown) => error);
      });
      await expect(run).rejects.toBeInstanceOf(LimitExceededError);
      expect(findLimitErrorInCauses(rejection)).toMatchObject({ limit: 'modelCalls' });
      expect(exchanges).toHaveLength(1);
      expect(telemetry.getSpans(...MODEL_OPERATIONS)).toHaveLength(1);
    },
  );

  describe.each(getCases(subject))(`${subject.name}: $name`, (testCase) => {
    const executeCase: RunCase = (prepare) => runCase(subject, testCase, prepare);

    test('content off', async () => {
      await expectUnchanged(telemetry, instrumentor, executeCase);
      await expectSpans(telemetry, testCase.expected);
      expect(await telemetry.getExportedText()).not.toContain('canary');
    });

    test('content on', async () => {
      configure({ content: { mode: 'SPAN_AND_EVENT', raw: true } });
      await expectUnchanged(telemetry, instrumentor, executeCase);
      await expectSpans(telemetry, testCase.expected);
      expect(telemetry.getSpans(...MODEL_OPERATIONS)[0]?.attributes[Attr.inputMessages]).toMatch(
        /canary-prompt|Message 99/,
      );
    });

    test.each(['startSpan', 'end'] as const)(
      'an error in %s does not reach the application',
      async (part) => {
        breakTelemetry(part);
        await expectUnchanged(telemetry, instrumentor, executeCase);
        endOpenOperations();
        expect(telemetry.internalErrors.splice(0)).not.toEqual([]);
      },
    );
  });
}

/** Replays `recording` uninstrumented and instrumented, with content on. Returns the validated span. */
export async function replayRecording<Client>(
  telemetry: MemoryTelemetry,
  instrumentor: Instrumentor,
  recording: Recording,
  {
    connect,
    send,
  }: { connect(fetch: typeof globalThis.fetch): Client; send(client: Client): Promise<unknown> },
): Promise<ReadableSpan> {
  configure({ content: { mode: 'SPAN_ONLY' } });
  await expectUnchanged(telemetry, instrumentor, (prepare) => {
    const { fetch, exchanges } = createMemoryProvider({ reply: recording.reply });
    const sendRequest = (): Promise<unknown> =>
      send(prepare(connect(fetch))).finally(() => {
        // The OpenAI instrumentor adds this option, which a recorded response does not depend on.
        for (const { request } of exchanges) delete request.body?.stream_options;
      });
    return captureBehavior(sendRequest, exchanges);
  });
  const span = telemetry.getOnlySpan();
  expect(findSchemaViolations(span)).toEqual([]);
  return span;
}
