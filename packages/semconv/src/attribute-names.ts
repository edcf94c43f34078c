/**
 * The attributes that Spanglass emits. The code, the SQL and the Collector rules use this table.
 * Each comment becomes a row of docs/reference/semantic-conventions.md.
 */
export const Attr = {
  // Every span
  /** `chat`, `text_completion`, `generate_content`, `embeddings`, `fetch_response`, `invoke_agent`, `invoke_workflow`, `execute_tool`, `retrieval`, `guardrail` or a memory operation */
  operationName: 'gen_ai.operation.name',
  /** The id of the run that contains the span */
  runId: 'spanglass.run.id',
  /** The name of the innermost enclosing agent */
  agentName: 'gen_ai.agent.name',
  /** The agent's `version` */
  agentVersion: 'gen_ai.agent.version',
  /** The run's `userId` */
  userId: 'user.id',
  /** True if `userId` required a keyed hash and no hash key was set. The run's content is then not stored. */
  userIdDropped: 'spanglass.user.id_dropped',
  /** The run's `conversationId` */
  conversationId: 'gen_ai.conversation.id',
  /** The run's `taskId` */
  taskId: 'spanglass.task.id',
  /** The run's `feature` */
  feature: 'spanglass.feature',
  /** True if content was truncated to the size limit */
  contentTruncated: 'spanglass.content.truncated',
  /** True if the application called `run.flag()`, which exempts the trace from sampling */
  flagged: 'spanglass.flagged',
  /** On a third-party span: the id of the Spanglass span for the same call. Only that span is counted. */
  duplicateOf: 'spanglass.duplicate_of',

  // Errors
  /** The error's class, or `timeout` */
  errorType: 'error.type',
  /** The provider's or the system's error code */
  errorCode: 'spanglass.error.code',
  /** A hash of the message without its ids, numbers and quoted values */
  errorTemplateHash: 'spanglass.error.template_hash',
  /** The id of the descendant span whose error this error rethrows, wraps or quotes */
  errorOrigin: 'spanglass.error.origin_span_id',
  /** True if the error message reports that the input exceeded the model's context window */
  contextOverflow: 'spanglass.error.context_overflow',
  /** The HTTP status of a failure or an attempt */
  httpStatus: 'http.response.status_code',
  /** On the `exception` event: the error's class */
  exceptionType: 'exception.type',
  /** On the `exception` event: the stack frames, without the message */
  exceptionStack: 'exception.stacktrace',
  /** On the `exception` event: the message */
  exceptionMessage: 'exception.message',

  // Model requests
  /** The provider, derived from the host. For an unknown host, the provider whose API is used. */
  providerName: 'gen_ai.provider.name',
  /** The provider's host */
  serverAddress: 'server.address',
  /** The provider's port */
  serverPort: 'server.port',
  /** The requested model */
  requestModel: 'gen_ai.request.model',
  /** The maximum number of output tokens */
  requestMaxTokens: 'gen_ai.request.max_tokens',
  /** The requested number of choices, if it is not 1 */
  requestChoiceCount: 'gen_ai.request.choice.count',
  /** The requested sampling temperature */
  requestTemperature: 'gen_ai.request.temperature',
  /** The requested top-p sampling value */
  requestTopP: 'gen_ai.request.top_p',
  /** The requested top-k sampling value */
  requestTopK: 'gen_ai.request.top_k',
  /** The requested frequency penalty */
  requestFrequencyPenalty: 'gen_ai.request.frequency_penalty',
  /** The requested presence penalty */
  requestPresencePenalty: 'gen_ai.request.presence_penalty',
  /** The requested random seed */
  requestSeed: 'gen_ai.request.seed',
  /** True for a streamed call */
  requestStream: 'gen_ai.request.stream',
  /** The requested reasoning effort */
  requestReasoningLevel: 'gen_ai.request.reasoning.level',
  /** The id of the response that this call continues */
  requestPreviousResponseId: 'gen_ai.request.previous_response.id',
  /** The requested embedding encoding formats */
  requestEncodingFormats: 'gen_ai.request.encoding_formats',
  /** `text`, `json`, `image` or `speech`, if the request specifies an output type */
  outputType: 'gen_ai.output.type',
  /** A short hash of the system prompt */
  systemHash: 'spanglass.request.system_hash',
  /** A short hash of the tool definitions */
  toolsHash: 'spanglass.request.tools_hash',
  /** `chat_completions` or `responses` */
  openaiApiType: 'openai.api.type',
  /** The requested service tier */
  openaiRequestTier: 'openai.request.service_tier',
  /** The id of the requested Bedrock guardrail */
  bedrockGuardrailId: 'aws.bedrock.guardrail.id',

  // Model responses
  /** The provider's id for the response */
  responseId: 'gen_ai.response.id',
  /** The model that generated the response */
  responseModel: 'gen_ai.response.model',
  /** The finish reason of each choice, as the provider's value if it reports one */
  finishReasons: 'gen_ai.response.finish_reasons',
  /** The response status, such as `queued` or `incomplete`, if the API reports one */
  responseStatus: 'gen_ai.response.status',
  /** Seconds from the call to its first chunk */
  timeToFirstChunk: 'gen_ai.response.time_to_first_chunk',
  /** The provider's id for the HTTP request */
  providerRequestId: 'spanglass.response.request_id',
  /** The names of the tools that the model requested; `_UNKNOWN` for a tool that the request did not define */
  requestedTools: 'spanglass.response.tool_calls',
  /** The service tier of the response, for any provider */
  serviceTier: 'spanglass.response.service_tier',
  /** The service tier of an OpenAI response */
  openaiResponseTier: 'openai.response.service_tier',
  /** The backend's configuration fingerprint */
  openaiFingerprint: 'openai.response.system_fingerprint',
  /** The number of dimensions of each embedding */
  embeddingDimensions: 'gen_ai.embeddings.dimension.count',
  /** The reason that a response was not read completely: `cancelled`, `abandoned` or `raw` */
  incomplete: 'spanglass.response.incomplete',
  /** The number of HTTP attempts, if greater than 1 */
  attempts: 'spanglass.attempts',
  /** On an attempt event: the 1-based attempt number */
  attemptNumber: 'spanglass.attempt.number',
  /** On an attempt event: the delay before the next attempt, in seconds */
  attemptWait: 'spanglass.attempt.wait',

  // Tokens and cost
  /** Input tokens, cache reads and writes included */
  inputTokens: 'gen_ai.usage.input_tokens',
  /** Output tokens, reasoning included */
  outputTokens: 'gen_ai.usage.output_tokens',
  /** The input tokens that were read from the cache */
  cacheReadTokens: 'gen_ai.usage.cache_read.input_tokens',
  /** The input tokens that were written to the cache */
  cacheWriteTokens: 'gen_ai.usage.cache_write.input_tokens',
  /** The output tokens that were used for reasoning */
  reasoningTokens: 'gen_ai.usage.reasoning.output_tokens',
  /** The call's cost in US dollars; absent when unpriced */
  cost: 'spanglass.cost.usd',
  /** `configured`, `provider` or `catalog` */
  costSource: 'spanglass.cost.source',
  /** The cost without caching minus the actual cost, in US dollars; a cache write can make it negative */
  cacheSavings: 'spanglass.cost.cache_savings_usd',

  // Agents and runs
  /** True on the root span of a run */
  runRoot: 'spanglass.run.root',
  /** `ok`, `failed`, `limited`, `cancelled` or `paused` */
  runOutcome: 'spanglass.run.outcome',
  /** The input tokens of this agent and its descendants, in this process */
  runInputTokens: 'spanglass.run.input_tokens',
  /** The output tokens of this agent and its descendants, in this process */
  runOutputTokens: 'spanglass.run.output_tokens',
  /** The cache read tokens of this agent and its descendants, in this process */
  runCacheReadTokens: 'spanglass.run.cache_read_tokens',
  /** The cache write tokens of this agent and its descendants, in this process */
  runCacheWriteTokens: 'spanglass.run.cache_write_tokens',
  /** The reasoning tokens of this agent and its descendants, in this process */
  runReasoningTokens: 'spanglass.run.reasoning_tokens',
  /** The cost of the priced calls, in US dollars */
  runCost: 'spanglass.run.cost_usd',
  /** The number of model calls */
  runModelCalls: 'spanglass.run.model_calls',
  /** The number of model calls without a cost, excluding requests that the provider rejected */
  runUnpricedCalls: 'spanglass.run.unpriced_calls',
  /** The number of model calls that reported no usage, which the token totals exclude */
  runCallsWithoutUsage: 'spanglass.run.calls_without_usage',
  /** The number of tool calls that ran */
  runToolCalls: 'spanglass.run.tool_calls',
  /** The count of this span and the run's descendant spans that started in this process before it ended; absent on those descendants. The sum over a run is its span count. */
  runSpanCount: 'spanglass.run.span_count',
  /** The response models */
  runModels: 'spanglass.run.models',
  /** JSON: `[{ name, status, count }]` */
  runTools: 'spanglass.run.tools',
  /** Seconds from start to end */
  runDuration: 'spanglass.run.duration',
  /** Seconds during which a model call was in progress */
  runModelTime: 'spanglass.run.model_time',
  /** Seconds during which a tool, retrieval or memory call was in progress, and no model call was */
  runToolTime: 'spanglass.run.tool_time',
  /** The duration minus the model time and the tool time, in seconds */
  runOwnTime: 'spanglass.run.own_time',
  /** A keyed hash of `input`, or of the first user message if `input` is not set */
  runInputHash: 'spanglass.run.input_hash',
  /** The length of the agent's output, in characters */
  runAnswerSize: 'spanglass.run.answer_size',
  /** Whether the agent's output was empty */
  runAnswerEmpty: 'spanglass.run.answer_empty',
  nodeName: 'spanglass.node.name',

  // Limits
  /** The limit that the agent reached */
  limitName: 'spanglass.limit.name',
  /** The configured value of that limit */
  limitValue: 'spanglass.limit.value',
  /** True if the limit only emitted a warning */
  limitWarned: 'spanglass.limit.warned',
  /** The limits that could not count a call because its usage or price was unknown */
  limitUncounted: 'spanglass.limit.uncounted',

  // Tools
  /** The tool's name, or `_UNKNOWN` if the model requested an undefined tool */
  toolName: 'gen_ai.tool.name',
  /** `function`, `extension` or `datastore` */
  toolType: 'gen_ai.tool.type',
  /** The model's id for the call */
  toolCallId: 'gen_ai.tool.call.id',
  /** `completed`, `failed` or `timed_out`; `requested`, `skipped` and `pending` did not run */
  toolStatus: 'spanglass.tool.status',
  /** The 1-based attempt number */
  toolAttempt: 'spanglass.tool.attempt',
  /** On a retry: the `error.type` of the previous attempt */
  toolRetryReason: 'spanglass.tool.retry_reason',
  /** On a retry: seconds since the previous attempt ended */
  toolRetryWait: 'spanglass.tool.retry_wait',
  /** On a fallback: the tool that it replaces */
  toolReplaces: 'spanglass.tool.replaces',
  /** Whether the tool has side effects */
  toolSideEffect: 'spanglass.tool.side_effect',
  /** Whether the arguments are valid against the tool's schema */
  toolArgumentsValid: 'spanglass.tool.arguments_valid',
  /** Whether the tool received the arguments that the model requested */
  toolArgumentsMatch: 'spanglass.tool.arguments_match',
  /** A keyed hash of the arguments, independent of key order */
  toolArgumentsHash: 'spanglass.tool.arguments_hash',
  /** JSON: a keyed hash for each argument */
  toolArgumentHashes: 'spanglass.tool.argument_hashes',
  /** The result's size in characters */
  toolResultSize: 'spanglass.tool.result_size',
  /** A hash of the result's keys and types */
  toolResultShape: 'spanglass.tool.result_shape',
  /** Whether the result was empty */
  toolResultEmpty: 'spanglass.tool.result_empty',
  /** With content capture enabled, for an executed call: the component that traced it. `api` is `tool()`, and the other values are instrumentors. */
  toolTracedBy: 'spanglass.tool.traced_by',
  /** With content capture enabled: true if a tool, retrieval or memory function did not return a promise */
  synchronous: 'spanglass.synchronous',
  /** For a tool with side effects: the principal on whose behalf it ran */
  auditActor: 'spanglass.audit.actor',
  /** For a tool with side effects: the action that it performed */
  auditAction: 'spanglass.audit.action',
  /** For a tool with side effects: the target resource */
  auditResource: 'spanglass.audit.resource',

  // MCP
  /** The request's method, such as `tools/call` */
  mcpMethod: 'mcp.method.name',
  /** The session id, if the transport has one */
  mcpSessionId: 'mcp.session.id',
  /** The negotiated protocol version */
  mcpProtocolVersion: 'mcp.protocol.version',
  /** The name of the requested prompt */
  promptName: 'gen_ai.prompt.name',
  /** The request's id */
  jsonRpcRequestId: 'jsonrpc.request.id',
  /** The code of a JSON-RPC error */
  rpcStatusCode: 'rpc.status_code',
  /** `pipe` for stdio, `tcp` for HTTP */
  networkTransport: 'network.transport',
  /** `http` or `websocket` */
  networkProtocol: 'network.protocol.name',

  // Retrieval, memory and guardrails
  /** The id of the queried data source */
  dataSourceId: 'gen_ai.data_source.id',
  /** The requested number of documents */
  retrievalTopK: 'gen_ai.retrieval.top_k',
  /** The number of documents returned */
  retrievalCount: 'spanglass.retrieval.document_count',
  /** The memory store */
  memoryStoreId: 'gen_ai.memory.store.id',
  /** The number of records read or written */
  memoryRecordCount: 'gen_ai.memory.record.count',
  /** The guardrail's name */
  guardrailName: 'spanglass.guardrail.name',
  /** `allowed`, `blocked` or `quarantined` */
  guardrailDecision: 'spanglass.guardrail.decision',
  /** The version of the guardrail's policy */
  guardrailPolicyVersion: 'spanglass.guardrail.policy_version',

  // Content
  /** JSON: the system prompt, if the API separates it from the messages */
  systemInstructions: 'gen_ai.system_instructions',
  /** JSON: the messages sent, or an agent's `input` */
  inputMessages: 'gen_ai.input.messages',
  /** JSON: the messages received, or an agent's output */
  outputMessages: 'gen_ai.output.messages',
  /** The requested stop sequences */
  requestStopSequences: 'gen_ai.request.stop_sequences',
  /** JSON: the tool definitions of the request */
  toolDefinitions: 'gen_ai.tool.definitions',
  /** The tool's description */
  toolDescription: 'gen_ai.tool.description',
  /** JSON: the tool's arguments */
  toolArguments: 'gen_ai.tool.call.arguments',
  /** JSON: the tool's result */
  toolResult: 'gen_ai.tool.call.result',
  /** The retrieval query */
  retrievalQuery: 'gen_ai.retrieval.query.text',
  /** JSON: the retrieved documents */
  retrievalDocuments: 'gen_ai.retrieval.documents',
  /** JSON: the return value of the retrieval function, if it differs from the documents */
  retrievalResult: 'spanglass.retrieval.result',
  /** The URI of the requested MCP resource */
  mcpResourceUri: 'mcp.resource.uri',
  /** The reason for the guardrail's decision */
  guardrailReason: 'spanglass.guardrail.reason',
  /** JSON: the request as it was passed to the SDK */
  rawRequest: 'spanglass.raw.request',
  /** JSON: the response as the SDK returned it, embedding vectors included */
  rawResponse: 'spanglass.raw.response',
  /** The memory query */
  memoryQuery: 'gen_ai.memory.query.text',
  /** JSON: the memory records */
  memoryRecords: 'gen_ai.memory.records',
  /** JSON: the return value of the memory function */
  memoryResult: 'spanglass.memory.result',

  // Evaluations
  /** The evaluation name, such as `user_feedback` or `hallucination` */
  evaluationName: 'gen_ai.evaluation.name',
  /** From 0 to 1. For feedback 1 is best; for a check 1 is worst. */
  evaluationScore: 'gen_ai.evaluation.score.value',
  /** `good`, `neutral` or `bad`; a signal's name; or a check's `pass`, `warn`, `alert` or `no_score` */
  evaluationLabel: 'gen_ai.evaluation.score.label',
  /** The user's comment, the unsupported statements or the judge's reason */
  evaluationExplanation: 'gen_ai.evaluation.explanation',
  /** `user`, `signal`, `check`, `model` or `review` */
  evaluationSource: 'spanglass.evaluation.source',

  // Metrics only
  /** The uncached token threshold that a run has exceeded */
  tokenMark: 'spanglass.run.token_mark',
  /** `text`, `image`, `audio` or `unknown` */
  tokenModality: 'gen_ai.token.modality',
  /** The unit of a rate limit, such as `requests` or `tokens` */
  rateLimitKind: 'spanglass.rate_limit.kind',
  /** `traces`, `metrics` or `logs` */
  signal: 'spanglass.signal',
  /** The reason that telemetry was dropped */
  dropReason: 'spanglass.drop.reason',
} as const;

/** Privacy level 2: exported only if content capture is enabled. */
export const CONTENT_ATTRIBUTES: readonly string[] = [
  Attr.systemInstructions,
  Attr.inputMessages,
  Attr.outputMessages,
  Attr.requestStopSequences,
  Attr.toolDefinitions,
  Attr.toolDescription,
  Attr.toolArguments,
  Attr.toolResult,
  Attr.retrievalQuery,
  Attr.retrievalDocuments,
  Attr.retrievalResult,
  Attr.mcpResourceUri,
  Attr.guardrailReason,
  Attr.evaluationExplanation,
  Attr.exceptionMessage,
];

/** Privacy level 3: exported only if `content.raw` is enabled. */
export const RAW_ATTRIBUTES: readonly string[] = [
  Attr.rawRequest,
  Attr.rawResponse,
  Attr.memoryQuery,
  Attr.memoryRecords,
  Attr.memoryResult,
];

/** Exported as a keyed hash if the value matches a redaction rule. */
export const IDENTITY_ATTRIBUTES: readonly string[] = [
  Attr.userId,
  Attr.conversationId,
  Attr.taskId,
  Attr.auditActor,
  Attr.auditAction,
  Attr.auditResource,
];

/**
 * Never masked: ids and hashes that Spanglass or the provider generates, model names and the
 * provider's host.
 */
export const UNMASKED_ATTRIBUTES: readonly string[] = [
  Attr.runId,
  Attr.errorOrigin,
  Attr.responseId,
  Attr.requestPreviousResponseId,
  Attr.providerRequestId,
  Attr.toolCallId,
  Attr.openaiFingerprint,
  Attr.requestModel,
  Attr.responseModel,
  Attr.runModels,
  Attr.serverAddress,
];
