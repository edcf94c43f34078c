export {
  type AgentCompletion,
  type AgentOptions,
  AgentRun,
  startAgent,
} from './agents/agent-run.ts';
export { agent, type Run } from './agents/agent.ts';
export { type ResultListener, runAndObserve, wrapFunction } from './agents/observe-result.ts';
export {
  guardrail,
  type GuardrailOptions,
  type GuardrailVerdict,
  startGuardrail,
} from './agents/guardrail.ts';
export { traceToolFunction, traceToolParser } from './agents/loop-tools.ts';
export { memory, type MemoryOptions } from './agents/memory.ts';
export {
  createCarrier,
  extractContext,
  injectContext,
  type TraceCarrier,
  withContext,
} from './agents/propagation.ts';
export { retrieval, type RetrievalOptions, startRetrieval } from './agents/retrieval.ts';
export { resolveRun, type RunReference } from './agents/run-reference.ts';
export { startStep } from './agents/step.ts';
export {
  interceptableToolSources,
  interceptToolMethod,
  isSubstitutingResults,
} from './agents/substitutes.ts';
export {
  startToolCall,
  type ToolHandle,
  type ToolCallOptions,
  withToolBatch,
} from './agents/tool-call.ts';
export {
  expectOperation,
  observeToolLoop,
  startToolLoop,
  type ToolLoop,
} from './agents/tool-loop.ts';
export {
  declareToolName,
  getExportedToolName,
  isUnknownToolMessage,
  markToolNameUnknown,
  isUnknownToolFailure,
  UNKNOWN_TOOL_NAME,
} from './agents/tool-names.ts';
export { tool, type ToolOptions, ToolTimeoutError } from './agents/tool.ts';
export type { Diagnosis, EndpointFinding, SdkFinding } from './diagnosis.ts';
export { feedback, type Feedback } from './evaluation/feedback.ts';
export {
  type Evaluation,
  EVALUATION_COUNT_KEYS,
  EVALUATION_SCORE_KEYS,
  type EvaluationSource,
  recordEvaluation,
} from './evaluation/record-evaluation.ts';
export { EVALUATION_FEATURE, traceEvaluator } from './evaluation/trace-evaluator.ts';
export { findLimitErrorInCauses, LimitExceededError } from './limits/limit-error.ts';
export { onQuotaLow, type Quota } from './limits/quota.ts';
export { recordResponseHeaders } from './model/attempts.ts';
export { resolveEndpoint } from './model/endpoint.ts';
export {
  type FrameworkSettings,
  toFrameworkUsage,
  normalizeProviderName,
  readFrameworkSettings,
  traceModelMethod,
} from './model/framework-models.ts';
export { getReplacementTransport } from './model/intercept-requests.ts';
export {
  getActiveModelCall,
  ModelCall,
  type RejectedCall,
  startModelCall,
} from './model/model-call.ts';
export { getMessageText } from './model/model-content.ts';
export { performAttempt, performCall } from './model/perform-call.ts';
export { ANTHROPIC_HEADERS, OPENAI_HEADERS } from './model/provider-headers.ts';
export {
  type ExtendedRequest,
  type ResourceMethod,
  getResourcePrototype,
  type ResourceSdk,
  type SdkClient,
  traceResourceMethod,
} from './model/resource-methods.ts';
export { findPackageCopies, findPackageDirectory } from './patching/installed-packages.ts';
export {
  Instrumentation,
  type InstrumentationConfig,
  type Instrumentor,
  instrumentWith,
} from './patching/instrumentation.ts';
export { patchDeclaredFunctions } from './patching/declared-functions.ts';
export { onModuleLoad } from './patching/module-hooks.ts';
export {
  enabledInstrumentors,
  findPropertyOwner,
  type Interceptor,
  type Method,
  wrapMethod,
} from './patching/wrap-method.ts';
export type { ApiPromise, ResponseFilter } from './runtime/api-promise.ts';
export {
  type CallInterceptor,
  registerCallInterceptor,
  type Substitute,
} from './runtime/call-interceptors.ts';
export { cloneWithOverrides } from './runtime/clone-with-overrides.ts';
export { endDeferredWorkWaits } from './runtime/deferred-work.ts';
export { enterContext } from './runtime/enter-context.ts';
export { isErrorIdentifier } from './runtime/error-identifiers.ts';
export { recordUncaughtError } from './runtime/exit-error.ts';
export {
  classifyAbort,
  getErrorType,
  type Failure,
  classifyError,
  isError,
  markFailure,
  getErrorMessage,
} from './runtime/failure.ts';
export { flush, type FlushOptions } from './runtime/flush.ts';
export { getNodeVersionError, warnIfUnsupportedNode } from './runtime/node-version.ts';
export { observeStream, overrideProperty, patchIterators } from './runtime/observe-stream.ts';
export { containsObservedText } from './runtime/observed-text.ts';
export { endOpenOperations, markIdle, openOperations } from './runtime/open-operations.ts';
export {
  getRunContext,
  getEndingOperation,
  resolveParentContext,
  Operation,
} from './runtime/operation.ts';
export {
  getPinnedProviders,
  type PinnedProviders,
  SCOPE_NAME,
  pinProviders,
  VERSION,
} from './runtime/providers.ts';
export { getConfigFilePath, readConfigFile, findSchemaViolation } from './runtime/read-settings.ts';
export { pickMetricAttributes, recordMetric } from './runtime/record-metric.ts';
export {
  checkUninterceptableCall,
  getAbortError,
  isCausedByAbort,
  rejectOnNextTurn,
} from './runtime/rejections.ts';
export { createSettingsSchema } from './runtime/settings-schema.ts';
export { configure, getPolicy, resetSettings } from './runtime/settings.ts';
export { getSharedState } from './runtime/shared-state.ts';
export { extractStackFrames } from './runtime/stack-frames.ts';
export { asAuditValue, asIdentity, asLabel, listExportedIds } from './runtime/attribute-values.ts';
export { reportInternalError, runSafely, warnOnce } from './runtime/warnings.ts';
export type { Allowance, Budget, Budgets, Limits, Settings } from './settings-types.ts';
