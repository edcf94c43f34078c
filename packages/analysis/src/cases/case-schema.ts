import { FAILED_OUTCOMES } from '@spanglass/semconv';
import { CALL_KINDS, type CallKind } from './case.ts';

const STRING_SCHEMA = { type: 'string' };
const BOOLEAN_SCHEMA = { type: 'boolean' };
const COUNT_SCHEMA = { type: 'integer', minimum: 0 };
const NON_NEGATIVE_NUMBER_SCHEMA = { type: 'number', minimum: 0 };
const ANY_SCHEMA = {};
const createArraySchema = (items: object): object => ({ type: 'array', items });
const createRecordSchema = (values: object): object => ({
  type: 'object',
  additionalProperties: values,
});
const STRING_ARRAY_SCHEMA = createArraySchema(STRING_SCHEMA);

const createObjectSchema = (properties: object, required: string[] = []): object => ({
  type: 'object',
  properties,
  required,
  additionalProperties: false,
});

export const conditionsSchema: object = createObjectSchema({
  outcome: { enum: ['ok', 'cancelled', 'paused', ...FAILED_OUTCOMES] },
  toolOrder: STRING_ARRAY_SCHEMA,
  neverCalls: STRING_ARRAY_SCHEMA,
  maxRetries: createRecordSchema(COUNT_SCHEMA),
  sideEffects: STRING_ARRAY_SCHEMA,
  maxTokens: COUNT_SCHEMA,
  maxCostUsd: NON_NEGATIVE_NUMBER_SCHEMA,
  answerIncludes: STRING_ARRAY_SCHEMA,
  answerExcludes: STRING_ARRAY_SCHEMA,
});

/** Steps are validated separately, because a `oneOf` error would not name the invalid field. */
export const caseSchema: object = createObjectSchema(
  {
    spanglassCase: ANY_SCHEMA,
    description: STRING_SCHEMA,
    input: ANY_SCHEMA,
    history: createArraySchema(
      createObjectSchema({ role: STRING_SCHEMA, content: STRING_SCHEMA }, ['role', 'content']),
    ),
    ids: createObjectSchema({
      userId: STRING_SCHEMA,
      conversationId: STRING_SCHEMA,
      taskId: STRING_SCHEMA,
    }),
    expect: conditionsSchema,
    recorded: createObjectSchema({
      run: STRING_SCHEMA,
      date: STRING_SCHEMA,
      agent: STRING_SCHEMA,
      version: STRING_SCHEMA,
      outcome: STRING_SCHEMA,
      policies: createRecordSchema(STRING_SCHEMA),
      inputTokens: COUNT_SCHEMA,
      outputTokens: COUNT_SCHEMA,
      costUsd: NON_NEGATIVE_NUMBER_SCHEMA,
    }),
    untracedTools: STRING_ARRAY_SCHEMA,
    steps: createArraySchema({ type: 'object' }),
  },
  ['expect', 'steps'],
);

const commonStepProperties = {
  error: createObjectSchema({
    name: STRING_SCHEMA,
    message: STRING_SCHEMA,
    code: { type: ['string', 'integer'] },
    status: { type: 'integer', minimum: 200, maximum: 599 },
    timeout: BOOLEAN_SCHEMA,
  }),
  ms: { ...NON_NEGATIVE_NUMBER_SCHEMA, maximum: 2 ** 31 - 1 },
};

const modelStepSchema = createObjectSchema({
  ...commonStepProperties,
  model: STRING_SCHEMA,
  operation: { enum: ['embeddings', 'fetch_response'] },
  agent: STRING_SCHEMA,
  answeredBy: STRING_SCHEMA,
  promptHash: STRING_SCHEMA,
  toolsHash: STRING_SCHEMA,
  text: STRING_SCHEMA,
  toolCalls: createArraySchema(
    createObjectSchema({ name: STRING_SCHEMA, arguments: ANY_SCHEMA }, ['name']),
  ),
  cutOff: BOOLEAN_SCHEMA,
  usage: createObjectSchema(
    {
      input: COUNT_SCHEMA,
      output: COUNT_SCHEMA,
      cacheRead: COUNT_SCHEMA,
      cacheWrite: COUNT_SCHEMA,
      reasoning: COUNT_SCHEMA,
    },
    ['input', 'output'],
  ),
  costUsd: NON_NEGATIVE_NUMBER_SCHEMA,
});

const createCallStepSchema = (kind: CallKind): object =>
  createObjectSchema({
    ...commonStepProperties,
    [kind]: STRING_SCHEMA,
    operation: STRING_SCHEMA,
    arguments: ANY_SCHEMA,
    result: ANY_SCHEMA,
    missing: BOOLEAN_SCHEMA,
    masked: STRING_ARRAY_SCHEMA,
    sideEffect: BOOLEAN_SCHEMA,
    sync: BOOLEAN_SCHEMA,
    calledBy: STRING_ARRAY_SCHEMA,
  });

export const stepSchemas: ReadonlyMap<string, object> = new Map([
  ['model', modelStepSchema],
  ...CALL_KINDS.map((kind) => [kind, createCallStepSchema(kind)] as const),
]);
