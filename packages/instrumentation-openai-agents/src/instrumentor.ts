import { type Instrumentor, interceptableToolSources, wrapMethod } from '@spanglass/core';
import { getNestedProperty } from '@spanglass/protocols';
import { INSTRUMENTATION_NAME } from './runner-state.ts';
import { interceptRunnerEvents, traceRun } from './runs.ts';
import { interceptSpanError, interceptToolFactory } from './tools.ts';

function patchRunners(exports: unknown): boolean {
  const prototype = getNestedProperty(exports, ['Runner', 'prototype']);
  const isPatched =
    wrapMethod(INSTRUMENTATION_NAME, prototype, 'run', traceRun) &&
    wrapMethod(INSTRUMENTATION_NAME, prototype, 'emit', interceptRunnerEvents);
  if (isPatched) interceptableToolSources.add(INSTRUMENTATION_NAME);
  return isPatched;
}

function patchSpans(exports: unknown): boolean {
  return ['Span', 'NoopSpan'].every((name) =>
    wrapMethod(
      INSTRUMENTATION_NAME,
      getNestedProperty(exports, [name, 'prototype']),
      'setError',
      interceptSpanError,
    ),
  );
}

/**
 * `target` must be the module. A runner alone gives no access to the spans that report tool errors.
 */
const instrumentModule = (target: unknown): boolean => patchSpans(target) && patchRunners(target);

/**
 * Always returns true: `tool` is read-only in a module loaded before the hooks, which is not a
 * missing patch target.
 */
function patchToolFactory(exports: unknown): boolean {
  wrapMethod(INSTRUMENTATION_NAME, exports, 'tool', interceptToolFactory);
  return true;
}

const packageName = '@openai/agents-core';
const listModuleFiles = (name: string): string[] => [`dist/${name}.mjs`, `dist/${name}.js`];

export const openaiAgentsInstrumentor: Instrumentor = {
  name: INSTRUMENTATION_NAME,
  supportedVersions: { '@openai/agents-core': '>=0.4.0' },
  modules: [
    { packageName, files: listModuleFiles('run'), patch: patchRunners },
    { packageName, files: listModuleFiles('tracing/spans'), patch: patchSpans },
    { packageName, files: listModuleFiles('tool'), replaces: 'tool', patch: patchToolFactory },
  ],
  instrument: instrumentModule,
};
