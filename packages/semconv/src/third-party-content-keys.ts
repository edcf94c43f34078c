// The content attribute keys of third-party instrumentations, for the export policy, the store and
// the Collector.

/** The prefix added to a third-party content key that the lists below do not include. */
export const THIRD_PARTY_CONTENT_PREFIX = 'spanglass.other_content';

/** Third-party attributes that contain content. Each also matches its dot-separated subkeys. */
const CONTENT_KEY_PREFIXES: readonly string[] = [
  THIRD_PARTY_CONTENT_PREFIX,
  // GenAI conventions, current and earlier. A `_ref` is the URI of externally stored content.
  'gen_ai.prompt.variables',
  'gen_ai.prompt.variable',
  'gen_ai.completion',
  'gen_ai.event.content',
  'gen_ai.skill.description',
  'gen_ai.skill.source.uri',
  'gen_ai.system_instructions_ref',
  'gen_ai.input.messages_ref',
  'gen_ai.output.messages_ref',
  'gen_ai.tool.definitions_ref',
  // AI SDK
  'ai.prompt',
  'ai.request.text',
  'ai.response.text',
  'ai.response.object',
  'ai.response.reasoning',
  'ai.response.toolCalls',
  'ai.response.files',
  'ai.result.text',
  'ai.result.object',
  'ai.result.toolCalls',
  'ai.schema',
  'ai.toolCall.args',
  'ai.toolCall.result',
  'ai.value',
  'ai.values',
  'ai.documents',
  'ai.embedding',
  'ai.embeddings',
  'ai.decision',
  'ai.extraction',
  // OpenInference. `llm.invocation_parameters` can include the instructions.
  'input.value',
  'output.value',
  'llm.input_messages',
  'llm.output_messages',
  'llm.prompts',
  'llm.choices',
  'llm.function_call',
  'llm.invocation_parameters',
  'llm.prompt_template.template',
  'llm.prompt_template.variables',
  'llm.tools',
  'tool.description',
  'tool.parameters',
  'retrieval.documents',
  'reranker.query',
  'reranker.input_documents',
  'reranker.output_documents',
  'embedding.embeddings',
  'db.query.retrieved_documents',
  // OpenLLMetry
  'llm.request.functions',
  'traceloop.entity.input',
  'traceloop.entity.output',
  'traceloop.prompt.template',
  'traceloop.prompt.template_variables',
  // Google ADK
  'gcp.vertex.agent.llm_request',
  'gcp.vertex.agent.llm_response',
  'gcp.vertex.agent.tool_call_args',
  'gcp.vertex.agent.tool_response',
  'gcp.vertex.agent.data',
  // Sentry
  'gen_ai.request.messages',
  'gen_ai.request.available_tools',
  'gen_ai.response.text',
  'gen_ai.response.tool_calls',
  'gen_ai.tool.input',
  'gen_ai.tool.output',
  // Langfuse, MLflow and Pydantic AI
  'langfuse.observation.input',
  'langfuse.observation.output',
  'langfuse.trace.input',
  'langfuse.trace.output',
  'mlflow.spanInputs',
  'mlflow.spanOutputs',
  'pydantic_ai.all_messages',
  'final_result',
  'tool_arguments',
  'tool_response',
  // CrewAI
  'crew_agents',
  'crew_inputs',
  'crew_tasks',
  // Claude Code
  'user_prompt',
  'tool_input',
  'tool_parameters',
  'full_command',
  'bash_command',
  'file_path',
];

/**
 * Keys that do not match their subkeys: `gen_ai.prompt.0.content` and `error` are content, but
 * `gen_ai.prompt.name` and `error.type` are not.
 */
const EXACT_CONTENT_KEY_PATTERN =
  'gen_ai[.]prompt([.][0-9].*)?|content|message|prompt|output|error';

/** Matches a complete key when anchored. Valid in JavaScript and in RE2. */
export const THIRD_PARTY_CONTENT_KEY_PATTERN: string = `(?:${CONTENT_KEY_PREFIXES.join('|').replaceAll('.', '[.]')})(?:[.].*)?|${EXACT_CONTENT_KEY_PATTERN}`;

const CONTENT_KEY_REGEXP = new RegExp(`^(?:${THIRD_PARTY_CONTENT_KEY_PATTERN})$`);

export const isThirdPartyContentKey = (key: string): boolean => CONTENT_KEY_REGEXP.test(key);
