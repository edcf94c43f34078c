import {
  findPropertyOwner,
  type Instrumentor,
  interceptableToolSources,
  wrapMethod,
} from '@spanglass/core';
import { isObject, getNestedProperty, tryRead } from '@spanglass/protocols';
import { patchAgentExecutor } from './agent-executor.ts';
import { patchBatches } from './batches.ts';
import { patchGraphs } from './graphs.ts';
import { patchCaller, patchModels } from './models.ts';
import { INSTRUMENTATION_NAME } from './name.ts';
import { patchSequences } from './sequences.ts';
import { traceRetriever, traceTool } from './tools.ts';

/** Patches a base class in the prototype chain of `object`. Returns false if the chain has none. */
type PrototypePatcher = (object: unknown) => boolean;

const isRunnable = (object: unknown): boolean =>
  findPropertyOwner(object, '_callWithConfig') !== undefined;

/**
 * Returns the prototype closest to `Runnable` that defines `key`, since subclasses may override it.
 */
function findBasePrototype(object: unknown, key: string): object | undefined {
  const owner = findPropertyOwner(object, key);
  return owner && (findBasePrototype(Object.getPrototypeOf(owner), key) ?? owner);
}

const createBasePatcher =
  (key: string, patch: (prototype: object) => boolean): PrototypePatcher =>
  (object) => {
    const base = findBasePrototype(object, key);
    return base !== undefined && patch(base);
  };

const patchModelBase = createBasePatcher('_generateUncached', patchModels);
const patchGraphBase = createBasePatcher('_runLoop', patchGraphs);
const patchRetrieverBase = createBasePatcher('_getRelevantDocuments', (base) =>
  wrapMethod(INSTRUMENTATION_NAME, base, 'invoke', traceRetriever),
);
const patchToolBase = createBasePatcher('call', (base) => {
  const isTool = String(getNestedProperty(base, ['lc_namespace'])) === 'langchain,tools';
  if (!isTool || !wrapMethod(INSTRUMENTATION_NAME, base, 'invoke', traceTool)) return false;
  interceptableToolSources.add(INSTRUMENTATION_NAME);
  return true;
});

/**
 * The sequence and tool classes are obtained by calling `pipe()` and `asTool()` on the base class.
 */
const patchRunnableBase = createBasePatcher('asTool', (base) => {
  const { pipe, asTool } = base as Record<string, (argument: unknown) => object>;
  const sequence = pipe?.call(base, () => {});
  if (!sequence || !patchSequences(Object.getPrototypeOf(sequence) as object)) return false;
  const tool = tryRead(() => asTool?.call(sequence, { name: 'probe', schema: {} }));
  if (tool) wrapMethod(INSTRUMENTATION_NAME, Object.getPrototypeOf(tool), 'invoke', traceTool);
  return patchBatches(base, sequence);
});

const listExportedPrototypes = (exports: unknown): unknown[] =>
  Object.keys(exports ?? {}).map((name) =>
    tryRead(() => getNestedProperty(exports, [name, 'prototype'])),
  );

const createModulePatcher =
  (patchPrototype: PrototypePatcher) =>
  (exports: unknown): boolean =>
    listExportedPrototypes(exports).filter(isRunnable).map(patchPrototype).includes(true);

/** `target` is a module, a class, a model, a tool, a retriever, a graph, embeddings or an agent. */
function instrumentTarget(target: unknown): boolean {
  const relatedObjects = ['prototype', 'graph'].map((key) => getNestedProperty(target, [key]));
  const options = getNestedProperty(target, ['options']);
  if (isObject(options)) relatedObjects.push(...[options.model, options.tools].flat());
  const runnableObjects = [target, ...relatedObjects, ...listExportedPrototypes(target)].filter(
    isRunnable,
  );
  for (const object of runnableObjects)
    for (const patchPrototype of [
      patchRunnableBase,
      patchModelBase,
      patchToolBase,
      patchRetrieverBase,
      patchGraphBase,
      patchAgentExecutor,
    ])
      tryRead(() => patchPrototype(object));
  return (
    patchCaller(
      findPropertyOwner(isObject(target) ? target.caller : undefined, 'callWithOptions'),
    ) || runnableObjects.length > 0
  );
}

const createModuleHook = (
  packageName: string,
  file: string,
  patch: (exports: unknown) => boolean,
): Instrumentor['modules'][number] => ({
  packageName,
  files: [`dist/${file}.js`, `dist/${file}.cjs`],
  patch,
});

const CORE_PACKAGE = '@langchain/core';

export const langchainInstrumentor: Instrumentor = {
  name: INSTRUMENTATION_NAME,
  supportedVersions: {
    '@langchain/core': '>=1.0.1',
    '@langchain/langgraph': '>=1.0.1',
    '@langchain/classic': '>=1.0.0',
  },
  modules: [
    createModuleHook(CORE_PACKAGE, 'runnables/base', (exports) =>
      patchRunnableBase(getNestedProperty(exports, ['Runnable', 'prototype'])),
    ),
    createModuleHook(
      CORE_PACKAGE,
      'language_models/chat_models',
      createModulePatcher(patchModelBase),
    ),
    createModuleHook(CORE_PACKAGE, 'language_models/llms', createModulePatcher(patchModelBase)),
    createModuleHook(CORE_PACKAGE, 'tools/index', createModulePatcher(patchToolBase)),
    createModuleHook(CORE_PACKAGE, 'retrievers/index', createModulePatcher(patchRetrieverBase)),
    createModuleHook(CORE_PACKAGE, 'utils/async_caller', (exports) =>
      patchCaller(getNestedProperty(exports, ['AsyncCaller', 'prototype'])),
    ),
    createModuleHook('@langchain/langgraph', 'pregel/index', createModulePatcher(patchGraphBase)),
    createModuleHook(
      '@langchain/classic',
      'agents/executor',
      createModulePatcher(patchAgentExecutor),
    ),
  ],
  instrument: instrumentTarget,
};
