// Jobs that run in the async context of an earlier run, as they do in a queue that the run started.
import { AsyncResource } from 'node:async_hooks';
import { Readable } from 'node:stream';
import { setTimeout as sleep } from 'node:timers/promises';
import { describe, expect, test } from '@jest/globals';
import { agent, flush, injectContext, tool, withContext } from '@spanglass/core';
import { getRunOutcomes, useTelemetry } from '@spanglass/test-utils';
import { createScriptedClient } from './helpers/scripted-client.ts';

const telemetry = useTelemetry();

const FIRST_RUN_OPTIONS = {
  userId: 'ann',
  conversationId: 'c1',
  taskId: 't1',
  limits: { modelCalls: 1 },
};

const ignoreError = () => {};
const createResponse = () => new Response(ReadableStream.from([Buffer.from('Done')]));

/** Runs `callback` in an agent, and returns a function that runs a job in that agent's context. */
async function startFirstRun(callback, options = FIRST_RUN_OPTIONS) {
  const { sendChat } = createScriptedClient();
  let runJob, runId;
  const result = await Promise.resolve(
    agent('first', options, (run) => {
      runJob = AsyncResource.bind((job) => job());
      runId = run.id;
      return callback(sendChat);
    }),
  ).catch(ignoreError);
  return { runJob, runId, result, sendChat };
}

/** Makes one call in an agent, and returns the run id and user id of that call's span. */
async function runAgentJob({ runJob, sendChat }, name, options) {
  await runJob(() => agent(name, options, async () => sendChat()));
  const { attributes } = telemetry.getSpans('chat').at(-1);
  return { runId: attributes['spanglass.run.id'], userId: attributes['user.id'] };
}

const exceedLimit = async (sendChat) => (await sendChat(), sendChat());
const returnResponse = async (sendChat) => (await sendChat(), createResponse());
const leaveTimer = () => void sleep(1);

describe.each([
  ['reached its limit', exceedLimit],
  ['reached its limit in parallel calls', (sendChat) => Promise.all([sendChat(), sendChat()])],
  ['returned an unread Response', returnResponse],
  ['returned an unread Readable', async (sendChat) => (await sendChat(), Readable.from(['Done']))],
  ['returned an opaque stream', async (sendChat) => (await sendChat(), { textStream: {} })],
  ['left a call open', (sendChat) => void sendChat().then(ignoreError)],
  ['left a timer', leaveTimer],
])('after a run that %s', (_, callback) => {
  test.each([{ userId: 'bob' }, { conversationId: 'c2' }, { taskId: 't2' }])(
    'each agent with %j is a new run',
    async (options) => {
      const firstRun = await startFirstRun(callback);
      const jobs = [
        await runAgentJob(firstRun, 'job', options),
        await runAgentJob(firstRun, 'job', options),
      ];
      await flush();
      expect(jobs.map(({ userId }) => userId)).toEqual([options.userId, options.userId]);
      expect(new Set([firstRun, ...jobs].map(({ runId }) => runId)).size).toBe(3);
    },
  );
});

test.each([
  ['no user, after a limit', exceedLimit, 'job', {}],
  ['the same user, after a limit', exceedLimit, 'job', { userId: 'ann' }],
  ['no user, after a stream has closed', returnResponse, 'job', {}],
  ['the same user, while the run is idle', leaveTimer, 'job', { userId: 'ann' }],
  ['the same name, while the run is idle', leaveTimer, 'first', {}],
])('an agent with %s is a new run', async (_, callback, name, options) => {
  const firstRun = await startFirstRun(callback);
  await firstRun.result?.text();
  await sleep(5);
  const { runId, userId } = await runAgentJob(firstRun, name, options);
  await flush();
  expect([runId === firstRun.runId, userId]).toEqual([false, options.userId]);
});

test('compares user ids that are not exported', async () => {
  const firstRun = await startFirstRun(createResponse, { userId: 'ann@example.com' });
  const sameUserJob = await runAgentJob(firstRun, 'job', { userId: 'ann@example.com' });
  const otherUserJob = await runAgentJob(firstRun, 'job', { userId: 'bob@example.com' });
  await flush();
  expect(sameUserJob.runId).toBe(firstRun.runId);
  expect(otherUserJob.runId).not.toBe(firstRun.runId);
});

test("another user's job does not join the remote run of the agent that started the queue", async () => {
  const carrier = agent('producer', { userId: 'ann' }, () => injectContext());
  const firstRun = await withContext(carrier, () => startFirstRun(exceedLimit));
  expect(firstRun.runId).toBe(telemetry.spans[0].attributes['spanglass.run.id']);
  expect((await runAgentJob(firstRun, 'job', { userId: 'bob' })).runId).not.toBe(firstRun.runId);
});

test("another user's job does not end the wait for a run's deferred work", async () => {
  const firstRun = await startFirstRun(leaveTimer);
  await runAgentJob(firstRun, 'job', { userId: 'bob' });
  expect(await runAgentJob(firstRun, 'child', {})).toEqual({
    runId: firstRun.runId,
    userId: 'ann',
  });
  await flush();
});

test('an agent with its own task is nested if a running tool starts it', async () => {
  const { sendChat } = createScriptedClient();
  const delegateTask = tool('delegate', async () => {
    await sleep(5);
    await agent('child', { taskId: 't2' }, async () => sendChat());
  });
  await new Promise((resolve) => {
    agent('first', FIRST_RUN_OPTIONS, () => void delegateTask().then(resolve));
  });
  await flush();
  expect(getRunOutcomes(telemetry)).toEqual(['ok']);
  expect(telemetry.getOnlySpan('chat').attributes['user.id']).toBe('ann');
});

test('withContext({}) separates a job from a run whose callback is still running', async () => {
  const { sendChat } = createScriptedClient();
  await agent('first', { userId: 'ann', limits: { modelCalls: 0 } }, () =>
    withContext({}, () => agent('job', async () => sendChat())),
  );
  await flush();
  expect(getRunOutcomes(telemetry)).toEqual(['ok', 'ok']);
  expect(telemetry.getOnlySpan('chat').attributes['user.id']).toBeUndefined();
});
