// Phoenix converts gen_ai spans to OpenInference. These statements add the attributes that it
// omits.
import { AGENT_OPERATIONS, Attr, ATTRIBUTE_ALIASES } from '@spanglass/semconv';
import { getAttributePath, buildOneOfCondition, formatString } from './ottl.ts';

const getSpanAttributePath = (key: string): string => getAttributePath(key, 'span');
const OPERATION = getSpanAttributePath(Attr.operationName);
const KIND = getSpanAttributePath('openinference.span.kind');
const PROJECT = getAttributePath('openinference.project.name', 'resource');

const buildSetKindStatement = (name: string, condition: string): string =>
  `set(${KIND}, ${formatString(name)}) where ${KIND} == nil and ${condition}`;

const buildSetDefaultStatement = (key: string, source: string): string =>
  `set(${getSpanAttributePath(key)}, ${source}) where ${source} != nil and ${getSpanAttributePath(key)} == nil`;

const buildSetJsonStatements = (direction: string, key: string): string[] => [
  `set(${getSpanAttributePath(`${direction}.mime_type`)}, "application/json") where ${getSpanAttributePath(key)} != nil and ${getSpanAttributePath(`${direction}.value`)} == nil`,
  buildSetDefaultStatement(`${direction}.value`, `String(${getSpanAttributePath(key)})`),
];

const CONVERTED_OPERATIONS = [
  'chat',
  'text_completion',
  'generate_content',
  'embeddings',
  'execute_tool',
  'retrieval',
  'invoke_agent',
  'create_agent',
];

// The Phoenix trace list shows a run's input and output, so a single text part is unwrapped.
const buildPlainTextStatements = (direction: string, key: string): string[] => [
  `set(span.cache[${formatString(direction)}], ParseJSON(${getSpanAttributePath(key)})) where IsString(${getSpanAttributePath(key)})`,
  `set(${getSpanAttributePath(`${direction}.value`)}, span.cache[${formatString(direction)}][0]["parts"][0]["content"]) where Len(span.cache[${formatString(direction)}]) == 1 and Len(span.cache[${formatString(direction)}][0]["parts"]) == 1 and IsString(span.cache[${formatString(direction)}][0]["parts"][0]["content"]) and ${getSpanAttributePath(`${direction}.value`)} == nil`,
];

const TOKEN_COUNTS = {
  'llm.token_count.prompt': Attr.inputTokens,
  'llm.token_count.completion': Attr.outputTokens,
  'llm.token_count.prompt_details.cache_read': Attr.cacheReadTokens,
  'llm.token_count.prompt_details.cache_write': Attr.cacheWriteTokens,
  'llm.token_count.completion_details.reasoning': Attr.reasoningTokens,
};

export const PHOENIX_CONFIG: object = {
  error_mode: 'ignore',
  trace_statements: [
    {
      statements: [
        `set(${PROJECT}, resource.attributes["service.name"]) where ${PROJECT} == nil and resource.attributes["service.name"] != nil`,
      ],
    },
    {
      // Messages with any other structure remain JSON.
      error_mode: 'silent',
      conditions: [buildOneOfCondition(OPERATION, AGENT_OPERATIONS)],
      statements: [
        // Third-party agent spans repeat the token usage of their model calls.
        'delete_matching_keys(span.attributes, "^gen_ai[.]usage[.]")',
        ...buildPlainTextStatements('input', Attr.inputMessages),
        ...buildPlainTextStatements('output', Attr.outputMessages),
      ],
    },
    {
      statements: [
        buildSetKindStatement('GUARDRAIL', `${OPERATION} == "guardrail"`),
        buildSetKindStatement('LLM', `${OPERATION} == "fetch_response"`),
        buildSetKindStatement('AGENT', `${OPERATION} == "invoke_workflow"`),
        buildSetKindStatement(
          'CHAIN',
          `${OPERATION} != nil and not ${buildOneOfCondition(OPERATION, CONVERTED_OPERATIONS)}`,
        ),
        ...buildSetJsonStatements('input', Attr.inputMessages),
        ...buildSetJsonStatements('input', Attr.toolArguments),
        ...buildSetJsonStatements('output', Attr.outputMessages),
        buildSetDefaultStatement('output.value', getSpanAttributePath(Attr.guardrailDecision)),
        ...Object.entries(TOKEN_COUNTS).flatMap(([key, genAiKey]) =>
          [genAiKey, ...(ATTRIBUTE_ALIASES[genAiKey] ?? [])].map((source) =>
            buildSetDefaultStatement(key, getSpanAttributePath(source)),
          ),
        ),
      ],
    },
  ],
};
