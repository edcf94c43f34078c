import { setTimeout as sleep } from 'node:timers/promises';
import { describe, expect, test } from '@jest/globals';
import {
  agent,
  configure,
  findLimitErrorInCauses,
  LimitExceededError,
  tool,
} from '@spanglass/core';
import { Attr } from '@spanglass/semconv';
import type { MemoryTelemetry } from '../memory-telemetry.ts';
import { createMemoryProvider } from '../provider/index.ts';
import { waitUntil } from '../run-program.ts';
import {
  type AgentSetup,
  WEATHER_TOOL_TURN,
  type FrameworkSubject,
  getRunOutcomes,
  readText,
} from './subject.ts';

/** Creates a provider that requests the same tool call in every response. */
function createInfiniteLoop(): {
  setup: AgentSetup;
  getCallCounts: () => { requests: number; toolCalls: number };
} {
  const { fetch, exchanges } = createMemoryProvider(WEATHER_TOOL_TURN);
  let toolCalls = 0;
  const getWeather = (): number => (toolCalls += 1);
  return {
    setup: { url: 'http://127.0.0.1:1', fetch, weather: getWeather },
    getCallCounts: () => ({ requests: exchanges.length, toolCalls }),
  };
}

export function describeLimits(telemetry: MemoryTelemetry, subject: FrameworkSubject): void {
  describe('limits', () => {
    test.each([
      ['modelCalls', 2, { requests: 2, toolCalls: 2 }],
      ['tokens', 860, { requests: 2, toolCalls: 2 }],
      ['repeatedToolCalls', 2, { requests: 3, toolCalls: 2 }],
    ])("%s of %i stops the framework's own run", async (limit, value, expected) => {
      configure({ agents: { forecaster: { limits: { [limit]: value } } } });
      const [nonStreamedLoop, streamedLoop] = [createInfiniteLoop(), createInfiniteLoop()];
      await expect(subject.run(nonStreamedLoop.setup)).rejects.toMatchObject({
        name: 'LimitExceededError',
        limit,
      });
      // A framework may report a stream's error through a callback instead of throwing it.
      await readText(subject, streamedLoop.setup).catch((error: unknown) =>
        expect(findLimitErrorInCauses(error)).toBeDefined(),
      );
      await waitUntil(() => telemetry.spans.length === telemetry.startedSpanCount);
      expect([nonStreamedLoop.getCallCounts(), streamedLoop.getCallCounts()]).toEqual([
        expected,
        expected,
      ]);
      expect(getRunOutcomes(telemetry)).toEqual(['limited', 'limited']);
      expect(telemetry.getSpans('chat')).toHaveLength(expected.requests * 2);
    });

    type Callback = (task: () => Promise<unknown>) => unknown;
    test.each<[string, Callback]>([
      ['synchronously', (task) => void task()],
      ['after a timer', (task) => setTimeout(task, 20)],
      ['after an await', (task) => sleep(1).then(() => void task())],
      ['after a tool call', async (task) => void (await tool('load', () => sleep(1))(), task())],
    ])('a stream that agent() starts %s, and does not return, is in its run', async (_, start) => {
      const { setup, getCallCounts } = createInfiniteLoop();
      const options = { userId: 'ann', limits: { modelCalls: 2 } };
      await agent('desk', options, () => start(() => readText(subject, setup).catch(() => {})));
      await waitUntil(
        () => getCallCounts().requests > 0 && telemetry.spans.length === telemetry.startedSpanCount,
      );
      expect([getCallCounts().requests, getRunOutcomes(telemetry)]).toEqual([2, ['limited']]);
      expect(telemetry.spans.filter((span) => span.attributes[Attr.userId] !== 'ann')).toEqual([]);
    });

    test.each([
      ['run', (setup: AgentSetup) => subject.run(setup)],
      ['stream', (setup: AgentSetup) => readText(subject, setup)],
    ])(
      'a %s that starts after agent() has ended keeps its user and limits',
      async (_, startLoop) => {
        const { setup, getCallCounts } = createInfiniteLoop();
        let deferredWork: Promise<unknown> | undefined;
        await agent('desk', { userId: 'ann', limits: { modelCalls: 2 } }, async () => {
          await tool('load', () => sleep(1))();
          deferredWork = sleep(20).then(async () => {
            for (let index = 0; index < 2; index += 1) await startLoop(setup).catch(() => {});
          });
        });
        await deferredWork;
        await waitUntil(() => telemetry.spans.length === telemetry.startedSpanCount);
        expect([getCallCounts().requests, getRunOutcomes(telemetry).length]).toEqual([2, 1]);
        expect(telemetry.spans.filter((span) => span.attributes[Attr.userId] !== 'ann')).toEqual(
          [],
        );
      },
    );

    test('of parallel runs of the framework, only modelCalls requests are sent', async () => {
      const { setup, getCallCounts } = createInfiniteLoop();
      const run = agent('desk', { limits: { modelCalls: 3 } }, () =>
        Promise.allSettled(Array.from({ length: 8 }, () => subject.run(setup))),
      );
      await expect(run).rejects.toBeInstanceOf(LimitExceededError);
      expect(getCallCounts().requests).toBe(3);
    });

    test('an agent() that catches the error and retries sends no further request', async () => {
      const { setup, getCallCounts } = createInfiniteLoop();
      const retryingRun = agent('desk', { limits: { modelCalls: 1 } }, async () => {
        for (let attempt = 0; attempt < 3; attempt += 1) await subject.run(setup).catch(() => {});
      });
      await expect(retryingRun).rejects.toBeInstanceOf(LimitExceededError);
      expect(getCallCounts()).toEqual({ requests: 1, toolCalls: 1 });
      expect(telemetry.getOnlySpan('invoke_agent desk').attributes[Attr.runOutcome]).toBe(
        'limited',
      );
    });
  });
}
