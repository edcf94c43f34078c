export interface Sdk {
  /** The support table's first column. */
  title: string;
  /**
   * A file in `programs/`. It sets the base URL in code, since old releases ignore the environment.
   */
  program: string;
  /** The packages that the support table lists. */
  packages: string[];
  /** The package whose declared range applies, if it is a dependency of `packages`. */
  hookedPackage?: string;
  /** The oldest release with the tested feature, if the SDK added it within the declared range. */
  featureMinVersion?: string;
  /** Releases to test in addition to the oldest supported release and the latest. */
  intermediateReleases?: string[];
  /** Other dependencies, pinned for the oldest release. Later releases use the latest of each. */
  companions?: string[];
  /** The path of each operation or tool span, from its outermost ancestor of either kind. */
  expectedSpans: string[];
}

const CHAT_SPAN = 'chat 12/5';
const GENERATE_SPAN = 'generate_content 12/5';

const repeatTwice = (...spans: string[]): string[] => [...spans, ...spans];

const createToolLoopSpans = (modelCallSpan = CHAT_SPAN): string[] => [
  'invoke_agent',
  ...repeatTwice(`invoke_agent > ${modelCallSpan}`),
  'invoke_agent > execute_tool',
];

const MCP_CALL_SPANS = ['execute_tool', 'execute_tool > server completed'];

export const SDKS: Sdk[] = [
  {
    title: 'OpenAI chat and embeddings',
    program: 'openai',
    packages: ['openai'],
    intermediateReleases: ['4.40.0', '4', '5.0.0', '6'],
    expectedSpans: [CHAT_SPAN, CHAT_SPAN, 'embeddings'],
  },
  {
    title: 'OpenAI Responses',
    program: 'openai-responses',
    packages: ['openai'],
    featureMinVersion: '4.87.0',
    intermediateReleases: ['5.0.0', '6'],
    expectedSpans: repeatTwice(CHAT_SPAN),
  },
  {
    title: 'OpenAI Responses over WebSocket',
    program: 'openai-websocket',
    packages: ['openai'],
    featureMinVersion: '6.23.0',
    intermediateReleases: ['6'],
    companions: ['ws@8'],
    expectedSpans: [CHAT_SPAN],
  },
  {
    title: 'Anthropic',
    program: 'anthropic',
    packages: ['@anthropic-ai/sdk'],
    intermediateReleases: ['0.50.1', '0', '1.0.0'],
    expectedSpans: [CHAT_SPAN, CHAT_SPAN, CHAT_SPAN],
  },
  {
    title: 'Google GenAI',
    program: 'google-genai',
    packages: ['@google/genai'],
    intermediateReleases: ['1', '2'],
    expectedSpans: [GENERATE_SPAN, ...createToolLoopSpans(GENERATE_SPAN), 'embeddings'],
  },
  {
    title: 'Google GenAI interactions',
    program: 'google-interactions',
    packages: ['@google/genai'],
    featureMinVersion: '2.0.0',
    intermediateReleases: ['2'],
    expectedSpans: repeatTwice(GENERATE_SPAN),
  },
  {
    title: 'Amazon Bedrock',
    program: 'bedrock',
    packages: ['@aws-sdk/client-bedrock-runtime'],
    expectedSpans: repeatTwice(CHAT_SPAN, CHAT_SPAN),
  },
  {
    title: 'MCP 1',
    program: 'mcp-1',
    packages: ['@modelcontextprotocol/sdk'],
    expectedSpans: repeatTwice(...MCP_CALL_SPANS),
  },
  {
    title: 'MCP 2',
    program: 'mcp-2',
    packages: ['@modelcontextprotocol/client', '@modelcontextprotocol/server'],
    companions: ['@modelcontextprotocol/node@2.0.0'],
    expectedSpans: repeatTwice(...MCP_CALL_SPANS, 'execute_tool > server pending'),
  },
  {
    title: 'Vercel AI SDK',
    program: 'ai-sdk',
    packages: ['ai'],
    companions: ['@ai-sdk/openai@4.0.0', 'zod@4'],
    expectedSpans: repeatTwice(...createToolLoopSpans()),
  },
  {
    title: 'LangChain and LangGraph',
    program: 'langchain',
    packages: ['@langchain/core', '@langchain/langgraph'],
    companions: ['@langchain/langgraph-checkpoint@1.0.0', '@langchain/openai@1.0.0', 'zod@4'],
    expectedSpans: repeatTwice(...createToolLoopSpans()),
  },
  {
    title: 'OpenAI Agents',
    program: 'openai-agents',
    packages: ['@openai/agents'],
    hookedPackage: '@openai/agents-core',
    companions: ['zod@4'],
    expectedSpans: repeatTwice(...createToolLoopSpans()),
  },
];
