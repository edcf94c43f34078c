import { createAgentLoopWorkloads, type BuildAgent } from '../harness/agent-loops.ts';
import { uninstrumented, SDK_2, spanglass, startSdk2 } from '../harness/host-sdk.ts';
import { recordedBaseline } from '../harness/recorded-baseline.ts';
import type { Suite } from '../harness/suite.ts';

const LANGCHAIN = ['langchain@1.6', '@langchain/core@1.5', '@langchain/openai@1.9', ...SDK_2];
const CALLBACKS = '@langchain/core/callbacks/manager';

const buildAgent: BuildAgent = (
  loadModule,
  { fetch, model, instructions, tools, stream },
  wrap,
) => {
  const { createAgent, tool } = loadModule('langchain');
  const agent = createAgent({
    name: 'support',
    model: new (loadModule('@langchain/openai').ChatOpenAI)({
      model,
      apiKey: 'none',
      configuration: { fetch },
    }),
    systemPrompt: instructions,
    tools: tools.map(({ execute, ...fields }) => tool(execute, fields)),
  });
  return async (messages) => {
    if (!stream) return (await agent.invoke({ messages }, wrap({}))).messages.at(-1).text;
    let text = '';
    for await (const [chunk] of await agent.stream({ messages }, wrap({ streamMode: 'messages' })))
      if (chunk.type === 'ai') text += chunk.text;
    return text;
  };
};

export const suite: Suite = {
  title: 'LangChain',
  subjects: {
    uninstrumented,
    'Baseline: the same records': recordedBaseline,
    Spanglass: spanglass,
    'OpenInference 4.2': {
      role: 'peer',
      packages: ['@arizeai/openinference-instrumentation-langchain@4.2.1', ...LANGCHAIN],
      start(loadModule, content) {
        const instance = startSdk2(loadModule);
        const traceConfig = { hideInputs: !content, hideOutputs: !content };
        const { LangChainInstrumentation } = loadModule(
          '@arizeai/openinference-instrumentation-langchain',
        );
        new LangChainInstrumentation({ traceConfig }).manuallyInstrument(loadModule(CALLBACKS));
        return instance;
      },
    },
    'OpenLLMetry 0.27': {
      role: 'peer',
      packages: ['@traceloop/instrumentation-langchain@0.27.0', ...LANGCHAIN],
      start(loadModule, traceContent) {
        const instance = startSdk2(loadModule);
        const { LangChainInstrumentation } = loadModule('@traceloop/instrumentation-langchain');
        new LangChainInstrumentation({ traceContent }).manuallyInstrument({
          callbackManagerModule: loadModule(CALLBACKS),
        });
        return instance;
      },
    },
    'Langfuse 6.2 (content always on)': {
      role: 'peer',
      packages: ['@langfuse/langchain@6.2.0', ...LANGCHAIN],
      start(loadModule) {
        const instance = startSdk2(loadModule);
        const callbacks = [new (loadModule('@langfuse/langchain').CallbackHandler)()];
        return { ...instance, wrap: (config) => ({ ...config, callbacks }) };
      },
    },
  },
  workloads: createAgentLoopWorkloads(buildAgent, 24),
};
