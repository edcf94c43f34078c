import { createAgentLoopWorkloads, type BuildAgent } from '../harness/agent-loops.ts';
import { uninstrumented, spanglass, startSdk3 } from '../harness/host-sdk.ts';
import { recordedBaseline } from '../harness/recorded-baseline.ts';
import type { Suite } from '../harness/suite.ts';

const buildAgent: BuildAgent = (
  loadModule,
  { fetch, model, instructions, tools, stream },
  wrap,
) => {
  const { ToolLoopAgent, jsonSchema } = loadModule('ai');
  const entries = tools.map(({ name, schema, ...tool }) => [
    name,
    { ...tool, inputSchema: jsonSchema(schema) },
  ]);
  const openai = loadModule('@ai-sdk/openai').createOpenAI({ apiKey: 'none', fetch });
  const agent = new ToolLoopAgent(
    wrap({
      id: 'support',
      model: openai.chat(model),
      instructions,
      tools: Object.fromEntries(entries),
    }),
  );
  return async (messages) =>
    (await (stream ? agent.stream({ messages }) : agent.generate({ messages }))).text;
};

export const suite: Suite = {
  title: 'Vercel AI SDK',
  subjects: {
    uninstrumented,
    'Baseline: the same records': recordedBaseline,
    Spanglass: spanglass,
    '@ai-sdk/otel': {
      role: 'peer',
      recordsMetrics: true,
      start(loadModule, content) {
        const instance = startSdk3(loadModule);
        loadModule('ai').registerTelemetry(new (loadModule('@ai-sdk/otel').OpenTelemetry)());
        const telemetry = { recordInputs: content, recordOutputs: content };
        return { ...instance, wrap: (settings) => ({ ...settings, telemetry }) };
      },
    },
  },
  workloads: createAgentLoopWorkloads(buildAgent, 60),
};
