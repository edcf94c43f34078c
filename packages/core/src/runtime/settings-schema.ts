import type { Schema, SchemaObject } from '@cfworker/json-schema';

const createObjectSchema = (
  properties: Record<string, Schema>,
  required?: string[],
): SchemaObject => ({
  type: 'object',
  properties,
  ...(required && { required }),
  additionalProperties: false,
});
const createMapSchema = (value: Schema, description: string): Schema => ({
  description,
  type: 'object',
  additionalProperties: value,
});
const createBooleanSchema = (description: string): Schema => ({ description, type: 'boolean' });
const createNumberSchema = (description: string): Schema => ({
  description,
  type: 'number',
  minimum: 0,
});

const createAllowanceSchema = (): Schema =>
  createObjectSchema({
    costUsd: createNumberSchema('US dollars'),
    tokens: createNumberSchema('Input and output tokens together'),
  });
const createBudgetSchema = (): Schema =>
  createObjectSchema({ daily: createAllowanceSchema(), monthly: createAllowanceSchema() });

const createRateSchemas = (): Record<string, Schema> => ({
  input: createNumberSchema('US dollars per million input tokens'),
  output: createNumberSchema('US dollars per million output tokens'),
  cacheRead: createNumberSchema('The rate for cache reads; the input rate by default'),
  cacheWrite: createNumberSchema('The rate for cache writes; the input rate by default'),
  cacheWrite1h: createNumberSchema(
    'The rate for writes to a one-hour cache; cacheWrite by default',
  ),
});

const createLimitSchema = (description: string): Schema => ({
  description,
  type: ['number', 'null'],
  minimum: 0,
});

const createRunLimitsSchema = (): Schema =>
  createObjectSchema({
    tokens: createLimitSchema('Input and output tokens in one run'),
    costUsd: createLimitSchema('US dollars in one run'),
    modelCalls: createLimitSchema('Model calls in one run'),
    durationMs: createLimitSchema('The maximum duration of one run, in milliseconds'),
    repeatedToolCalls: createLimitSchema('Calls of one tool with equal arguments in one run'),
    warnOnly: createBooleanSchema('Record exceeded limits without stopping the run'),
  });

/** The schema of `spanglass.config.json` and of the same settings passed in code. */
export function createSettingsSchema(): SchemaObject {
  return createObjectSchema({
    $schema: { type: 'string' },
    budgets: createObjectSchema({
      perUser: createBudgetSchema(),
      users: createMapSchema(
        createBudgetSchema(),
        'By user id; each value overrides the one in perUser',
      ),
    }),
    content: createObjectSchema({
      mode: {
        description: 'Where prompts, responses and tool data are recorded',
        enum: ['NO_CONTENT', 'SPAN_ONLY', 'EVENT_ONLY', 'SPAN_AND_EVENT'],
      },
      raw: createBooleanSchema(
        'With content capture on, also capture raw bodies, embedding vectors and memory queries',
      ),
      errorMessages: createBooleanSchema(
        'Export redacted error messages even with content capture off',
      ),
      hashPrompts: createBooleanSchema('Export keyed hashes instead of text'),
      maxBytes: {
        description: 'The maximum size of each content attribute, in bytes',
        type: 'integer',
        minimum: 1024,
        maximum: 1_048_576,
      },
    }),
    redaction: createObjectSchema({
      patterns: {
        type: 'array',
        items: createObjectSchema(
          {
            name: { description: 'The name in the placeholder', type: 'string', minLength: 1 },
            pattern: {
              description: 'A JavaScript regular expression',
              type: 'string',
              minLength: 1,
            },
          },
          ['name', 'pattern'],
        ),
      },
    }),
    prices: createMapSchema(
      createObjectSchema(
        {
          ...createRateSchemas(),
          longContext: createObjectSchema(
            {
              threshold: createNumberSchema('These rates apply to calls with more input tokens'),
              ...createRateSchemas(),
            },
            ['threshold', 'input'],
          ),
          tiers: createMapSchema(
            createNumberSchema('A multiplier'),
            'Service tiers other than the standard one',
          ),
        },
        ['input'],
      ),
      'Custom rates, by model or by provider/model',
    ),
    hosts: createMapSchema(
      { type: 'string', minLength: 1 },
      'The provider that bills for each host or host:port',
    ),
    limits: createRunLimitsSchema(),
    agents: createMapSchema(
      createObjectSchema({ limits: createRunLimitsSchema() }),
      'Defaults by agent name',
    ),
    includeStreamUsage: createBooleanSchema(
      'Request usage on OpenAI SDK chat streams. Unset: from OpenAI and Azure, hidden from the caller. true: from any host, visible to the caller. false: never',
    ),
    chunkTiming: createBooleanSchema('Record the time between chunks'),
    unreadTimeoutMs: {
      description: 'Milliseconds after which the span of an unread response ends',
      type: 'integer',
      minimum: 10,
    },
  });
}
