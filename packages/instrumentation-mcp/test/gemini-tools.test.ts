import { GoogleGenAI, mcpToTool } from '@google/genai';
import { expect, test } from '@jest/globals';
import { instrumentWith } from '@spanglass/core';
import { googleGenAIInstrumentor } from '@spanglass/instrumentation-google-genai';
import { Attr } from '@spanglass/semconv';
import { isChildOf, createMemoryProvider, useTelemetry } from '@spanglass/test-utils';
import { connectClient, createTextResult, SDK_VERSIONS } from './helpers/sdk-versions.ts';

const telemetry = useTelemetry();

test('each parallel Gemini tool call has MCP attributes and one server span', async () => {
  const { client } = await connectClient(SDK_VERSIONS[0], ({ id }) => ({
    ...createTextResult(id),
    isError: id === 'lost',
  }));
  const toolCalls = ['7', 'lost'].map((id) => ({ name: 'track-parcel', arguments: { id } }));
  const { fetch } = createMemoryProvider([{ toolCalls }, { text: 'One is lost.' }]);
  const { models } = instrumentWith(
    [googleGenAIInstrumentor],
    new GoogleGenAI({ apiKey: 'scripted', httpOptions: { fetch } }),
  );
  await models.generateContent({
    model: 'scripted',
    contents: 'Where?',
    config: { tools: [mcpToTool(client)] },
  });
  const calls = telemetry
    .getSpans('execute_tool')
    .map((span) => [
      span.attributes[Attr.mcpMethod],
      span.attributes[Attr.toolStatus],
      telemetry.spans
        .filter((child) => isChildOf(child, span))
        .map(({ attributes }) => attributes[Attr.toolStatus]),
    ]);
  expect(calls).toEqual([
    ['tools/call', 'failed', ['failed']],
    ['tools/call', 'completed', ['completed']],
  ]);
});
