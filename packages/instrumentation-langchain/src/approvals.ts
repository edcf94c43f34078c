// `humanInTheLoopMiddleware` blocks tool calls before any tool is invoked, so they are read from
// the interrupt that its node throws, and from the tool messages that it returns instead of
// results.
import type { Context } from '@opentelemetry/api';
import { startToolCall } from '@spanglass/core';
import { asArray, getNestedProperty } from '@spanglass/protocols';
import { isJsonEqual } from '@spanglass/redaction';
import { type ChainMessage, getStateMessages, getMessageRole, type ToolCall } from './messages.ts';
import { INSTRUMENTATION_NAME } from './name.ts';

/** The value of an interrupt: one call in `per_call` mode, else a list without call ids. */
interface ApprovalRequest {
  type?: string;
  tool_call_id?: string;
  actionRequests?: ToolCall[];
}

const MIDDLEWARE_NODE = 'HumanInTheLoopMiddleware.after_model';

/**
 * Returns the call that was sent to a tool node, else the calls in `state` without a tool message.
 */
function listCallsWithoutResult(state: unknown): ToolCall[] {
  const sentCall = getNestedProperty(state, ['lg_tool_call']);
  if (sentCall) return [sentCall];
  const messages = getStateMessages(state);
  const index = messages.findLastIndex((message) => getMessageRole(message) === 'assistant');
  const completedCallIds = new Set(
    messages.slice(index + 1).map((message) => message.tool_call_id),
  );
  return asArray(messages[index]?.tool_calls).filter(({ id }) => !id || !completedCallIds.has(id));
}

function recordCall(call: ToolCall, status: 'pending' | 'skipped', parent: Context): void {
  const { id: callId, name = '', args } = call;
  startToolCall({
    name,
    arguments: args,
    callId,
    source: INSTRUMENTATION_NAME,
    isRecordOnly: true,
    parent,
  })?.skip(status);
}

const needsApproval = (call: ToolCall, request: ApprovalRequest | undefined): boolean =>
  request?.type === 'tool_approval'
    ? request.tool_call_id === call.id
    : asArray(request?.actionRequests).some(
        (action) => action?.name === call.name && isJsonEqual(action?.args, call.args),
      );

/** Records as `pending` each call in a node's `state` for which `error` requests approval. */
export function recordPendingCalls(state: unknown, error: unknown, parent: Context): void {
  const interrupts = asArray(
    getNestedProperty(error, ['interrupts']) as { value?: ApprovalRequest }[],
  );
  if (interrupts.length === 0) return;
  for (const call of listCallsWithoutResult(state))
    if (interrupts.some(({ value }) => needsApproval(call, value)))
      recordCall(call, 'pending', parent);
}

/** A node returns a state update, a `Command` that holds one, or an array of both. */
const listReturnedMessages = (output: unknown): ChainMessage[] =>
  [output].flat().flatMap((item) => getStateMessages(getNestedProperty(item, ['update']) ?? item));

const isDecision = (message: ChainMessage): boolean =>
  message.additional_kwargs?.lc_source === 'hitl_interrupt_decision';

/** Records as `skipped` each call that a reviewer rejected, or for which the reviewer wrote the result. */
export function recordSkippedCalls(
  nodeName: string | undefined,
  state: unknown,
  output: unknown,
  parent: Context,
): void {
  if (nodeName !== MIDDLEWARE_NODE && nodeName !== 'tools') return;
  const messages = listReturnedMessages(output);
  const decidedIds = new Set(
    messages
      .slice(messages.findLastIndex((message) => getMessageRole(message) === 'assistant') + 1)
      .filter((message) => nodeName === MIDDLEWARE_NODE || isDecision(message))
      .map((message) => message.tool_call_id),
  );
  if (decidedIds.size === 0) return;
  for (const call of listCallsWithoutResult(state))
    if (decidedIds.has(call.id)) recordCall(call, 'skipped', parent);
}
