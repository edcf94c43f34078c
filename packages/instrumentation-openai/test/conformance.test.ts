import { describeConformance, useTelemetry } from '@spanglass/test-utils';
import {
  createChatSubject,
  createCompletionsSubject,
  createResponsesSubject,
} from '@spanglass/test-utils/conformance/openai-subjects';
import OpenAI, { AzureOpenAI } from 'openai';
import { openaiInstrumentor } from '../src/index.ts';

const telemetry = useTelemetry();

const createClient = (fetch) => new OpenAI({ apiKey: 'canary-key', fetch });
const createAzureClient = (fetch) =>
  new AzureOpenAI({
    apiKey: 'canary-key',
    endpoint: 'https://shop.openai.azure.com',
    apiVersion: '2025-04-01-preview',
    fetch,
  });

describeConformance(telemetry, openaiInstrumentor, createChatSubject(createClient));
describeConformance(telemetry, openaiInstrumentor, {
  ...createChatSubject(createAzureClient),
  name: 'Azure chat',
});
describeConformance(telemetry, openaiInstrumentor, createResponsesSubject(createClient));
describeConformance(telemetry, openaiInstrumentor, createCompletionsSubject(createClient));
