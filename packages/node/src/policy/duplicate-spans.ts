// A framework's own span for a call that we trace too must not count as a second call.
import { hrTimeToMilliseconds } from '@opentelemetry/core';
import type { ReadableSpan } from '@opentelemetry/sdk-trace';
import { AGENT_OPERATIONS, Attr, MODEL_OPERATIONS } from '@spanglass/semconv';
import { overrideFields } from './content-policy.ts';
import { filterToolSpanName, TOOL_NAME_KEYS } from './filter-attributes.ts';

/** What identifies a call. It holds no span, so that it retains no content in memory. */
interface CallSummary {
  kind: 'model' | 'tool';
  traceId: string;
  spanId: string;
  parentSpanId: string | undefined;
  startMs: number;
  endMs: number;
  /** The requested model, or the tool. */
  name: unknown;
  /** The response id, or the tool call id. */
  callId: unknown;
  tokenCounts: string | undefined;
}

const MAX_CALL_COUNT = 4_096;
/** The SDK rounds a start time to the millisecond. */
const CLOCK_TOLERANCE_MS = 2;
const RECENT_WINDOW_MS = 60_000;
/** The attributes by which the store and Phoenix count a call and its tokens. */
const COUNTED_KEY =
  /^(gen_ai\.(usage\..*|operation\.name|system|provider\.name|tool\.name)|ai\.(usage\..*|toolCall\.name)|llm\.(token_count|usage|cost)\..*|openinference\.span\.kind)$/;

const USAGE_KEY = /^gen_ai\.usage\./;

const tracedCalls: CallSummary[] = [];
let nextIndex = 0;
const openCalls = new WeakMap<ReadableSpan, CallSummary>();

function getCallKind({ attributes }: ReadableSpan): CallSummary['kind'] | undefined {
  const operation = attributes[Attr.operationName] as never;
  const openInferenceKind = attributes['openinference.span.kind'];
  if (MODEL_OPERATIONS.includes(operation)) return 'model';
  if (operation === 'execute_tool' || openInferenceKind === 'TOOL') return 'tool';
  if (openInferenceKind === 'LLM' || openInferenceKind === 'EMBEDDING') return 'model';
  if (operation !== undefined) return undefined;
  if (attributes[Attr.requestModel] !== undefined) return 'model';
  return TOOL_NAME_KEYS.some((key) => key in attributes) ? 'tool' : undefined;
}

function summarizeCall(span: ReadableSpan): CallSummary | undefined {
  const kind = getCallKind(span);
  if (!kind) return undefined;
  const { attributes } = span;
  const { traceId, spanId } = span.spanContext();
  const isModel = kind === 'model';
  const inputTokens = attributes[Attr.inputTokens] ?? attributes['llm.token_count.prompt'];
  const outputTokens = attributes[Attr.outputTokens] ?? attributes['llm.token_count.completion'];
  return {
    kind,
    traceId,
    spanId,
    parentSpanId: span.parentSpanContext?.spanId,
    startMs: hrTimeToMilliseconds(span.startTime),
    endMs: span.ended ? hrTimeToMilliseconds(span.endTime) : Infinity,
    name: isModel
      ? (attributes[Attr.requestModel] ?? attributes['llm.model_name'])
      : TOOL_NAME_KEYS.map((key) => attributes[key]).find(Boolean),
    callId: attributes[isModel ? Attr.responseId : Attr.toolCallId],
    tokenCounts:
      typeof inputTokens === 'number' ? `${inputTokens} ${Number(outputTokens)}` : undefined,
  };
}

/** Call it when one of our spans starts, and again when it ends. */
export function recordTracedCall(span: ReadableSpan): void {
  const summary = summarizeCall(span);
  if (!summary) return;
  const openSummary = openCalls.get(span);
  if (openSummary) return void Object.assign(openSummary, summary);
  openCalls.set(span, summary);
  tracedCalls[nextIndex] = summary;
  nextIndex = (nextIndex + 1) % MAX_CALL_COUNT;
}

function isSameCall(tracedCall: CallSummary, otherCall: CallSummary): boolean {
  const hasOverlap =
    tracedCall.startMs <= otherCall.endMs + CLOCK_TOLERANCE_MS &&
    otherCall.startMs <= tracedCall.endMs + CLOCK_TOLERANCE_MS;
  if (!hasOverlap || tracedCall.kind !== otherCall.kind || tracedCall.spanId === otherCall.spanId)
    return false;
  const isNested =
    tracedCall.parentSpanId === otherCall.spanId || otherCall.parentSpanId === tracedCall.spanId;
  const hasSameName = tracedCall.name === otherCall.name;
  // One tool can call another, but model calls are never nested.
  if (isNested && (tracedCall.kind === 'model' || hasSameName)) return true;
  if (tracedCall.callId !== undefined && otherCall.callId !== undefined)
    return tracedCall.callId === otherCall.callId;
  const isSameTrace = tracedCall.traceId === otherCall.traceId;
  if (tracedCall.tokenCounts !== undefined && otherCall.tokenCounts !== undefined)
    return tracedCall.tokenCounts === otherCall.tokenCounts && (isSameTrace || hasSameName);
  return isSameTrace && hasSameName;
}

/** Whether we have traced a call to the model or tool `name` within `RECENT_MS`. */
export function hasRecentTracedCall(kind: CallSummary['kind'], name: unknown): boolean {
  const earliestMs = Date.now() - RECENT_WINDOW_MS;
  return tracedCalls.some(
    (call) => call.kind === kind && call.name === name && call.endMs >= earliestMs,
  );
}

const omitAttributes = ({ attributes }: ReadableSpan, keyPattern: RegExp): object =>
  Object.fromEntries(Object.entries(attributes).filter(([key]) => !keyPattern.test(key)));

/** If a Spanglass span records the same call, returns `span` without the attributes that count it. */
export function markDuplicateSpan(span: ReadableSpan): ReadableSpan {
  if (AGENT_OPERATIONS.includes(span.attributes[Attr.operationName] as string)) {
    // An agent's totals repeat those of its model calls.
    const { traceId } = span.spanContext();
    if (!tracedCalls.some((call) => call.kind === 'model' && call.traceId === traceId)) return span;
    return overrideFields(span, { attributes: omitAttributes(span, USAGE_KEY) });
  }
  const summary = summarizeCall(span);
  const tracedCall = summary && tracedCalls.findLast((call) => isSameCall(call, summary));
  if (!tracedCall) return span;
  const attributes = {
    ...omitAttributes(span, COUNTED_KEY),
    [Attr.duplicateOf]: tracedCall.spanId,
  };
  return overrideFields(span, { attributes, name: filterToolSpanName(span) });
}
