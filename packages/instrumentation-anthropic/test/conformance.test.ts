import Anthropic from '@anthropic-ai/sdk';
import { AnthropicVertex } from '@anthropic-ai/vertex-sdk';
import { anthropicMessages, describeConformance, useTelemetry } from '@spanglass/test-utils';
import { anthropicInstrumentor } from '../src/index.ts';
import { createMessagesSubject } from './helpers/subjects.ts';

const telemetry = useTelemetry();

const createClient = (fetch) => new Anthropic({ apiKey: 'canary-key', fetch });
const authClient = {
  getRequestHeaders: async () => new Headers({ authorization: 'Bearer canary-key' }),
};
const createVertexClient = (fetch) =>
  new AnthropicVertex({ region: 'europe-west1', projectId: 'shop', authClient, fetch });

describeConformance(telemetry, anthropicInstrumentor, createMessagesSubject(createClient));
describeConformance(
  telemetry,
  anthropicInstrumentor,
  createMessagesSubject(createClient, { beta: true }),
);
describeConformance(telemetry, anthropicInstrumentor, {
  ...createMessagesSubject(createVertexClient),
  name: 'Vertex',
  format: anthropicMessages,
});
