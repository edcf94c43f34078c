import { createAgentLoopWorkloads, type BuildAgent } from '../harness/agent-loops.ts';
import { uninstrumented, SDK_2, spanglass, startSdk2 } from '../harness/host-sdk.ts';
import { recordedBaseline } from '../harness/recorded-baseline.ts';
import type { LoadModule, Subject, Suite } from '../harness/suite.ts';

/** Removes the SDK's uploading trace processor. Its tracing stays enabled, because the peer needs it. */
function loadOffline(loadModule: LoadModule): unknown {
  const agents = loadModule('@openai/agents');
  agents.setTraceProcessors([]);
  return agents;
}

const disableUploads = (subject: Subject): Subject => ({
  ...subject,
  start(loadModule, ...rest) {
    const instance = subject.start(loadModule, ...rest);
    loadOffline(loadModule);
    return instance;
  },
});

const buildAgent: BuildAgent = (loadModule, { fetch, model, instructions, tools, stream }) => {
  const { Agent, assistant, OpenAIChatCompletionsModel, run, tool, user } =
    loadModule('@openai/agents');
  const agent = new Agent({
    name: 'support',
    model: new OpenAIChatCompletionsModel(
      new (loadModule('openai').OpenAI)({ apiKey: 'none', fetch }),
      model,
    ),
    instructions,
    tools: tools.map(({ schema, ...fields }) =>
      tool({ ...fields, parameters: schema, strict: false }),
    ),
  });
  return async (messages) => {
    const items = messages.map(({ role, content }) =>
      (role === 'user' ? user : assistant)(content),
    );
    const result = await run(agent, items, { stream });
    if (stream)
      for await (const event of result) if (!event.type) throw new Error('An event had no type.');
    await result.completed;
    return result.finalOutput;
  };
};

export const suite: Suite = {
  title: 'OpenAI Agents',
  subjects: {
    uninstrumented: disableUploads(uninstrumented),
    'Baseline: the same records': disableUploads(recordedBaseline),
    Spanglass: disableUploads(spanglass),
    'OpenInference 0.2': {
      role: 'peer',
      packages: [
        '@arizeai/openinference-instrumentation-openai-agents@0.2.15',
        '@openai/agents@0.20',
        'openai@7.83',
        'zod@4',
        ...SDK_2,
      ],
      start(loadModule, content) {
        const instance = startSdk2(loadModule);
        const agents = loadOffline(loadModule);
        const traceConfig = { hideInputs: !content, hideOutputs: !content };
        const { OpenAIAgentsInstrumentation } = loadModule(
          '@arizeai/openinference-instrumentation-openai-agents',
        );
        new OpenAIAgentsInstrumentation({ traceConfig }).manuallyInstrument(agents);
        return instance;
      },
    },
  },
  workloads: createAgentLoopWorkloads(buildAgent, 30),
};
