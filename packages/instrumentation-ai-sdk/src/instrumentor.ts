import { context } from '@opentelemetry/api';
import {
  expectOperation,
  type Instrumentor,
  interceptableToolSources,
  type Interceptor,
  getSharedState,
  patchDeclaredFunctions,
  wrapMethod,
} from '@spanglass/core';
import { getNestedProperty } from '@spanglass/protocols';
import { CALL_FUNCTION_NAMES, patchCallFunctions } from './call-options.ts';
import { listenToChannel } from './channel.ts';
import { type AgentCaller, AGENT_CALLER_KEY, INSTRUMENTATION_NAME } from './generation.ts';
import { registerIntegration } from './integration.ts';
import { suppressSdkSpans } from './suppress-sdk-spans.ts';

function subscribeToTelemetry(): void {
  getSharedState('ai-sdk.listening', () => {
    listenToChannel();
    registerIntegration();
    interceptableToolSources.add(INSTRUMENTATION_NAME);
    return true;
  });
}

const propagateAgentCaller: Interceptor = (original, self, parameters) => {
  const signal = (parameters[0] as { abortSignal?: AbortSignal } | undefined)?.abortSignal;
  expectOperation();
  const caller: AgentCaller = { id: (self as AgentCaller).id, signal };
  return context.with(
    context.active().setValue(AGENT_CALLER_KEY, caller),
    original,
    self,
    ...parameters,
  );
};

function patchAgents(prototype: unknown): void {
  for (const method of ['generate', 'stream'])
    wrapMethod(INSTRUMENTATION_NAME, prototype, method, propagateAgentCaller);
}

/**
 * Returns false before version 7, which has neither the tracing channel nor global integrations.
 */
function patchAiModule(exports: unknown): boolean {
  if (!getNestedProperty(exports, ['AI_SDK_TELEMETRY_TRACING_CHANNEL'])) return false;
  patchAgents(getNestedProperty(exports, ['ToolLoopAgent', 'prototype']));
  return true;
}

function patchOtelModule(exports: unknown): boolean {
  return ['OpenTelemetry', 'LegacyOpenTelemetry']
    .map((name) => suppressSdkSpans(getNestedProperty(exports, [name, 'prototype'])))
    .includes(true);
}

/** `target` is the `ai` module, an agent, the `@ai-sdk/otel` module or one of its integrations. */
function instrumentTarget(target: unknown): boolean {
  const isAgent = getNestedProperty(target, ['version']) === 'agent-v1';
  if (isAgent) patchAgents(Object.getPrototypeOf(target));
  const isRecognized =
    isAgent || patchAiModule(target) || patchOtelModule(target) || suppressSdkSpans(target);
  if (isRecognized) subscribeToTelemetry();
  return isRecognized;
}

export const aiSdkInstrumentor: Instrumentor = {
  name: INSTRUMENTATION_NAME,
  supportedVersions: { ai: '>=7.0.0', '@ai-sdk/otel': '>=1.0.0' },
  modules: [
    { packageName: 'ai', files: ['dist/index.js', 'dist/index.mjs'], patch: patchAiModule },
    { packageName: '@ai-sdk/otel', files: ['dist/index.js'], patch: patchOtelModule },
  ],
  listen() {
    subscribeToTelemetry();
    patchDeclaredFunctions('ai', CALL_FUNCTION_NAMES, patchCallFunctions);
  },
  instrument: instrumentTarget,
};
