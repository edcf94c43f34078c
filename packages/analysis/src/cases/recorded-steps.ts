import { asArray } from '@spanglass/protocols';
import { Attr } from '@spanglass/semconv';
import type { CallStep, CaseStep, ModelStep, RecordedError } from './case.ts';
import {
  filterObjects,
  getContentText,
  getContentValue,
  getInputMessages,
  getMessageParts,
  getMessageText,
  getOutputMessage,
  parseJsonOrText,
  type SourceSpan,
} from './source-span.ts';

/**
 * Frameworks that execute tool functions. Provider SDKs are omitted, because their tool loops are
 * patched whenever their model calls are.
 */
const TOOL_FRAMEWORKS = new Set(['ai-sdk', 'langchain', 'mcp', 'openai-agents']);

const isStubbedCall = ({ kind }: SourceSpan): boolean =>
  kind === 'tool' || kind === 'retrieval' || kind === 'memory';

function toRecordedError(span: SourceSpan): RecordedError | undefined {
  if (!span.failed) return undefined;
  const { errorType, errorCode, errorMessage, httpStatus, events } = span;
  const exceptionType = events
    .map(({ attributes }) => attributes[Attr.exceptionType])
    .findLast(Boolean);
  const name = exceptionType ?? errorType;
  return {
    name: name && name !== '_OTHER' && name !== 'timeout' ? name : undefined,
    message: errorMessage ?? undefined,
    code: /^-?\d{1,9}$/.test(errorCode ?? '') ? Number(errorCode) : (errorCode ?? undefined),
    status: httpStatus && httpStatus >= 200 ? httpStatus : undefined,
    timeout: errorType === 'timeout' || undefined,
  };
}

function toModelStep(span: SourceSpan, runAgent: string | null): ModelStep {
  const { attributes, requestModel, responseModel, inputTokens } = span;
  const operationName = attributes[Attr.operationName];
  const operation =
    operationName === 'embeddings' || operationName === 'fetch_response'
      ? operationName
      : undefined;
  const output = operation === 'embeddings' ? 0 : span.outputTokens;
  const message = getOutputMessage(span);
  const toolCalls = getMessageParts(message, 'tool_call').map((part) => ({
    name: String(part.name),
    arguments: part.arguments,
  }));
  const model = requestModel ?? responseModel ?? '';
  return {
    model,
    operation,
    agent: (span.agent !== runAgent && span.agent) || undefined,
    answeredBy: (responseModel !== model && responseModel) || undefined,
    promptHash: attributes[Attr.systemHash],
    toolsHash: attributes[Attr.toolsHash],
    text: getMessageText(message) || undefined,
    toolCalls: toolCalls.length > 0 ? toolCalls : undefined,
    cutOff:
      span.finishReasons.some((reason) => /length|max_(output_)?tokens/i.test(reason)) || undefined,
    error: toRecordedError(span),
    usage:
      inputTokens === null || output === null
        ? undefined
        : {
            input: inputTokens,
            output,
            cacheRead: span.cacheReadTokens || undefined,
            cacheWrite: span.cacheWriteTokens || undefined,
            reasoning: span.reasoningTokens || undefined,
          },
    costUsd: span.costUsd ?? undefined,
    ms: Math.round(span.durationMs),
  };
}

const getTracedBy = ({ attributes }: SourceSpan): string[] =>
  asArray(parseJsonOrText(attributes[Attr.toolTracedBy] ?? '') as string[]).map(String);

/** Returns false if the tool never started: invalid arguments, a rejection or no approval. */
function wasExecuted(span: SourceSpan): boolean {
  if (span.kind !== 'tool' || getTracedBy(span).length > 0) return true;
  const hasInvalidArguments = span.failed && span.attributes[Attr.toolArgumentsValid] === 'false';
  return (
    !hasInvalidArguments && !['requested', 'skipped', 'pending'].includes(span.toolStatus ?? '')
  );
}

function toToolStep(span: SourceSpan): CallStep {
  const instrumentationNames = getTracedBy(span);
  const result = getContentValue(span, Attr.toolResult);
  const wasAborted = span.toolStatus === 'skipped';
  // `toolResultEmpty` is set only for an observed result. An `undefined` result has no content.
  const isEmptyResult = span.attributes[Attr.toolResultEmpty] === 'true';
  return {
    tool: span.tool ?? '',
    arguments: getContentValue(span, Attr.toolArguments),
    result,
    missing: (result === undefined && !isEmptyResult && !span.failed && !wasAborted) || undefined,
    error: wasAborted ? { name: 'AbortError' } : toRecordedError(span),
    calledBy:
      instrumentationNames.length > 0 &&
      instrumentationNames.every((name) => TOOL_FRAMEWORKS.has(name))
        ? instrumentationNames
        : undefined,
  };
}

function toRetrievalStep(span: SourceSpan): CallStep {
  const result =
    getContentValue(span, Attr.retrievalResult) ?? getContentValue(span, Attr.retrievalDocuments);
  return {
    retrieval: span.attributes[Attr.dataSourceId] ?? '',
    arguments: getContentText(span, Attr.retrievalQuery),
    result,
    missing: (result === undefined && !span.failed) || undefined,
    error: toRecordedError(span),
  };
}

function toMemoryStep(span: SourceSpan): CallStep {
  const operation = span.attributes[Attr.operationName]?.replace('_memory', '');
  const result = getContentValue(span, Attr.memoryResult);
  return {
    memory: span.attributes[Attr.memoryStoreId] ?? '',
    operation,
    arguments: getContentText(span, Attr.memoryQuery),
    result,
    missing: (operation === 'search' && result === undefined && !span.failed) || undefined,
    error: toRecordedError(span),
  };
}

export interface Recording {
  steps: CaseStep[];
  /** The spans that a replay executes again: all except the descendants of stubbed calls. */
  replayedSpans: SourceSpan[];
}

/** `spans` must be sorted by start time. */
export function buildRecording(spans: readonly SourceSpan[], runAgent: string | null): Recording {
  const children = Map.groupBy(spans, (span) => span.parentSpanId);
  const nestedSpans = new Set<SourceSpan>();
  function collectSubtree(span: SourceSpan): SourceSpan[] {
    const subtree = new Set([span]);
    for (const { spanId } of subtree)
      for (const child of children.get(spanId) ?? []) {
        if (!nestedSpans.has(child)) subtree.add(child);
        nestedSpans.add(child);
      }
    return [...subtree];
  }
  const sideEffectSpans = new Set(
    spans.filter(
      (span) =>
        isStubbedCall(span) &&
        !nestedSpans.has(span) &&
        collectSubtree(span).some((descendant) => descendant.sideEffect),
    ),
  );
  const replayedSpans = spans.filter((span) => !nestedSpans.has(span));
  const steps = replayedSpans.flatMap((span): CaseStep | [] => {
    if (span.kind === 'model') return span.counted ? toModelStep(span, runAgent) : [];
    if (!isStubbedCall(span) || !wasExecuted(span)) return [];
    const toStep =
      span.kind === 'tool' ? toToolStep : span.kind === 'memory' ? toMemoryStep : toRetrievalStep;
    return {
      ...toStep(span),
      sideEffect: sideEffectSpans.has(span) || undefined,
      sync: span.attributes[Attr.synchronous] === 'true' || undefined,
      ms: Math.round(span.durationMs),
    };
  });
  return { steps, replayedSpans };
}

/** Returns the tools that have a definition, a call and a response in the messages, but no span. */
export function findUntracedTools(spans: readonly SourceSpan[]): string[] {
  const toolSpans = spans.filter(({ kind }) => kind === 'tool');
  const [tracedNames, tracedCallIds] = [new Set<unknown>(), new Set<unknown>()];
  for (const { tool, attributes } of toolSpans) {
    tracedNames.add(tool);
    if (attributes[Attr.toolCallId]) tracedCallIds.add(attributes[Attr.toolCallId]);
  }
  const untracedNames = new Set<string>();
  const requestedNames = new Set<unknown>();
  let pendingRequests: Record<string, unknown>[] = [];
  for (const span of spans) {
    // The application may serve a tool call with a retrieval, or with a differently named tool.
    if (isStubbedCall(span) && !requestedNames.has(span.tool)) pendingRequests.shift();
    if (span.kind !== 'model') continue;
    const responses = pendingRequests.length
      ? getInputMessages(span).flatMap((message) => getMessageParts(message, 'tool_call_response'))
      : [];
    pendingRequests = pendingRequests.filter(({ id, name }) => {
      const hasResponse = responses.some((response) => !id || !response.id || response.id === id);
      if (hasResponse) untracedNames.add(String(name));
      return !hasResponse;
    });
    const requests = getMessageParts(getOutputMessage(span), 'tool_call');
    for (const { name } of requests) requestedNames.add(name);
    const untracedRequests = requests.filter(
      ({ id, name }) =>
        !tracedNames.has(name) && !tracedCallIds.has(id) && !untracedNames.has(String(name)),
    );
    const toolDefinitions =
      untracedRequests.length > 0 ? filterObjects(getContentValue(span, Attr.toolDefinitions)) : [];
    pendingRequests.push(
      ...untracedRequests.filter(({ name }) => toolDefinitions.some((tool) => tool.name === name)),
    );
  }
  return [...untracedNames];
}
