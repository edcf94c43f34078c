import { PassThrough } from 'node:stream';
import { text } from 'node:stream/consumers';
import { setTimeout as sleep } from 'node:timers/promises';
import { expect, test } from '@jest/globals';
import { agent, tool } from '@spanglass/core';
import { Attr } from '@spanglass/semconv';
import {
  WEATHER_TOOL_TURN,
  createMemoryProvider,
  getRunOutcomes,
  waitUntil,
  useTelemetry,
} from '@spanglass/test-utils';
import * as ai from 'ai';
import { createChatModel, createTools } from './helpers/forecaster.ts';

const telemetry = useTelemetry();

const createUiStream = (startStream) =>
  ai.createUIMessageStream({
    async execute({ writer }) {
      await sleep(150);
      writer.merge(startStream().toUIMessageStream());
    },
  });

const HANDLERS = {
  'pipes streamText()': (startStream, response) =>
    void startStream().pipeUIMessageStreamToResponse(response),
  async 'calls a tool, and pipes streamText()'(startStream, response) {
    await tool('load', () => sleep(1))();
    void startStream().pipeUIMessageStreamToResponse(response);
  },
  'pipes createUIMessageStream()': (startStream, response) =>
    void ai.pipeUIMessageStreamToResponse({ response, stream: createUiStream(startStream) }),
  'returns createUIMessageStream()': (startStream) =>
    ai.createUIMessageStreamResponse({ stream: createUiStream(startStream) }),
};

test.each(Object.entries(HANDLERS))(
  'records one run for an agent() callback that %s',
  async (_, handleRequest) => {
    const { fetch, exchanges } = createMemoryProvider(WEATHER_TOOL_TURN);
    const startStream = () =>
      ai.streamText({
        model: createChatModel({ url: 'http://127.0.0.1:1', fetch }),
        prompt: 'Oslo?',
        tools: createTools({}),
        stopWhen: ai.isStepCount(5),
        onError() {},
      });
    const response = Object.assign(new PassThrough(), {
      writeHead() {},
      setHeader() {},
      setHeaders() {},
    });
    const options = { userId: 'ann', limits: { modelCalls: 2 } };
    const result = await agent('desk', options, () => handleRequest(startStream, response));
    expect(await text(result?.body ?? response)).toContain('"type":"error"');
    await waitUntil(() => telemetry.spans.length === telemetry.startedSpanCount);
    expect([exchanges.length, getRunOutcomes(telemetry)]).toEqual([2, ['limited']]);
    expect(telemetry.getSpans('chat').map((span) => span.attributes[Attr.userId])).toEqual([
      'ann',
      'ann',
    ]);
  },
);
