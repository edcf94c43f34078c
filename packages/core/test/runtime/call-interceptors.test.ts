import { afterEach, expect, jest, test } from '@jest/globals';
import { context } from '@opentelemetry/api';
import { useTelemetry } from '@spanglass/test-utils';
import { tool } from '../../src/agents/tool.ts';
import {
  type ModelCall,
  type ModelCallOptions,
  startModelCall,
} from '../../src/model/model-call.ts';
import { performCall } from '../../src/model/perform-call.ts';
import { registerCallInterceptor } from '../../src/runtime/call-interceptors.ts';

const telemetry = useTelemetry();

const CHAT_API = {
  operation: 'chat',
  readRequest: (request) => request,
  readResponse: () => ({}),
};
const startChat = (model: string, options?: ModelCallOptions) =>
  startModelCall(CHAT_API, { model }, { provider: 'openai' }, options) as ModelCall;
const setInterceptor = (interceptor) => registerCallInterceptor('test', () => interceptor);

afterEach(() => setInterceptor(undefined));

test('a rejected model call is not sent, and has no span', async () => {
  const rejection = new Error('Over budget');
  const send = jest.fn();
  setInterceptor({ beforeModelCall: () => rejection });
  await expect(performCall(startChat('a'), send, undefined, [])).rejects.toBe(rejection);
  expect([send.mock.calls, telemetry.startedSpanCount]).toEqual([[], 0]);
});

test("a framework's call and its nested SDK call start once, and share one span", () => {
  const events = [];
  setInterceptor({
    beforeModelCall: (_parent, isContinuation) => void events.push(isContinuation),
    onModelCallStart: () => void events.push('start'),
  });
  const frameworkCall = startChat('alias', { isFallback: true });
  const sdkCall = context.with(frameworkCall.context, () => startChat('exact'));
  frameworkCall.endWithError(new Error('Ignored'));
  sdkCall.endWithResponse({});
  expect(events).toEqual([false, 'start', true]);
  expect(sdkCall.operation.owner).toBe(frameworkCall);
  expect(telemetry.getOnlySpan()).toMatchObject({ name: 'chat exact', status: { code: 0 } });
});

test('a tool call is rejected or substituted, and its function does not run', async () => {
  const handler = jest.fn();
  const refund = tool('refund', async (input) => handler(input));
  setInterceptor({
    beforeToolCall: (call) => (call.arguments.amount > 100 ? new Error('Too high') : undefined),
    substituteResult: (_operation, input) => ({ resolveResult: async () => input.amount }),
  });
  await expect(refund({ amount: 500 })).rejects.toThrow('Too high');
  await expect(refund({ amount: 5 })).resolves.toBe(5);
  expect(handler).not.toHaveBeenCalled();
  expect(telemetry.spans.map(({ attributes }) => attributes['spanglass.tool.status'])).toEqual([
    'skipped',
    'completed',
  ]);
});
