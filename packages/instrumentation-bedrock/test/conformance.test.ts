import { describeConformance, PROMPT, useTelemetry } from '@spanglass/test-utils';
import { CLAUDE_MODEL_ID, createClient, instrumentor } from './helpers/clients.ts';

const telemetry = useTelemetry();

describeConformance(telemetry, instrumentor, {
  name: 'Converse',
  connect: createClient,
  request: (texts) => ({
    modelId: CLAUDE_MODEL_ID,
    messages: texts.map((text) => ({ role: 'user', content: [{ text }] })),
  }),
  call: (client, request, abortSignal) => client.converse(request, { abortSignal }),
  stream: async (client, request, abortSignal) =>
    (await client.converseStream(request, { abortSignal })).stream,
  additionalCases: [
    {
      name: 'a callback',
      act: ({ client, request }) =>
        new Promise((resolve) =>
          client.converse(request([PROMPT]), (...callbackArguments) => resolve(callbackArguments)),
        ),
      expected: {},
    },
  ],
});

describeConformance(telemetry, instrumentor, {
  name: 'InvokeModel',
  connect: createClient,
  request: (texts) => ({
    modelId: CLAUDE_MODEL_ID,
    contentType: 'application/json',
    body: JSON.stringify({
      anthropic_version: 'bedrock-2023-05-31',
      messages: texts.map((content) => ({ role: 'user', content })),
    }),
  }),
  call: (client, request, abortSignal) => client.invokeModel(request, { abortSignal }),
  stream: async (client, request, abortSignal) =>
    (await client.invokeModelWithResponseStream(request, { abortSignal })).body,
});
