// Maps OpenClaw's hooks to runs and tool calls. `--import spanglass/register` traces the SDKs.
import { context, ROOT_CONTEXT } from '@opentelemetry/api';
import { AsyncLocalStorageContextManager } from '@opentelemetry/context-async-hooks';
import { createDiagnosticTraceContextFromActiveScope } from 'openclaw/plugin-sdk/diagnostic-runtime';
import { agent, tool } from 'spanglass';

// OpenClaw may load a plugin more than once, and only the first context manager is registered.
const runs = (globalThis[Symbol.for('spanglass.openclaw.runs')] ??= new Map());

/** A hook cannot wrap a run, so this looks up the run by OpenClaw's active trace scope. */
class RunContextManager extends AsyncLocalStorageContextManager {
  active() {
    const activeContext = super.active();
    if (activeContext !== ROOT_CONTEXT || runs.size === 0) return activeContext;
    const { parentSpanId } = createDiagnosticTraceContextFromActiveScope();
    return runs.values().find(({ scopeId }) => scopeId === parentSpanId)?.context ?? activeContext;
  }
}

/** Starts a span that stays open until the returned `resolve` or `reject` is called. */
function startDeferredSpan(parent, trace) {
  const { promise, resolve, reject } = Promise.withResolvers();
  const deferred = { resolve, reject };
  const callback = () => {
    deferred.context = context.active();
    return promise;
  };
  context.with(parent, () => trace(callback)).catch(() => {});
  return deferred;
}

function startRun({ prompt }, { runId, agentId = 'openclaw', sessionId, trigger, trace }) {
  if (runs.has(runId) || !trace) return;
  const options = { input: prompt, conversationId: sessionId, feature: trigger };
  const run = startDeferredSpan(context.active(), (callback) => agent(agentId, options, callback));
  runs.set(runId, { ...run, scopeId: trace.spanId, calls: new Map() });
}

function endRun({ success, error, messages }, { runId }) {
  const run = runs.get(runId);
  if (!run) return;
  runs.delete(runId);
  for (const call of run.calls.values())
    call.reject(new DOMException('The run ended before the tool call', 'AbortError'));
  const lastMessage = messages.at(-1);
  if (success && lastMessage?.stopReason !== 'error') run.resolve(lastMessage?.content);
  else run.reject(new Error(error ?? lastMessage?.errorMessage));
}

// `server__tool` names an MCP tool, which is already traced. `tool_call` only dispatches to a tool.
const shouldSkipTool = (name) => name.includes('__') || name === 'tool_call';

function startTool({ toolName, toolCallId, params }, { runId }) {
  const run = runs.get(runId);
  if (!run || shouldSkipTool(toolName)) return;
  run.calls.set(
    toolCallId,
    startDeferredSpan(run.context, (callback) => tool(toolName, callback)(params)),
  );
}

function endTool(event, scope) {
  const { toolCallId, result, error } = event;
  const calls = runs.get(scope.runId)?.calls;
  // OpenClaw emits no `before_tool_call` for an unknown tool.
  if (!calls?.has(toolCallId)) startTool(event, scope);
  const call = calls?.get(toolCallId);
  calls?.delete(toolCallId);
  if (error) call?.reject(new Error(error));
  else call?.resolve(result);
}

export default {
  id: 'spanglass',
  name: 'Spanglass',
  register(api) {
    context.setGlobalContextManager(new RunContextManager());
    api.on('llm_input', startRun);
    api.on('agent_end', endRun);
    api.on('before_tool_call', startTool);
    api.on('after_tool_call', endTool);
  },
};
