// `RunnableSequence.batch()` runs one step for all inputs and then the next, without calling its own
// `invoke()`. Each input gets a run here, and each step's `invoke()` runs in that input's context.
import { context, createContextKey } from '@opentelemetry/api';
import {
  type Failure,
  findPropertyOwner,
  type Interceptor,
  type Method,
  runSafely,
  type ToolLoop,
  wrapMethod,
} from '@spanglass/core';
import { classifyGraphError } from './graph-errors.ts';
import type { RunConfig } from './graphs.ts';
import { extractRunOutput } from './messages.ts';
import { INSTRUMENTATION_NAME } from './name.ts';
import { startChain } from './sequences.ts';

interface Runnable {
  invoke(input: unknown, config: RunConfig): Promise<unknown>;
  batch(...parameters: unknown[]): Promise<unknown[]>;
  _getOptionsList(...parameters: unknown[]): RunConfig[];
}

interface Sequence extends Runnable {
  name?: string;
  steps: Runnable[];
}

interface Router extends Runnable {
  runnables: Record<string, Runnable | undefined>;
}

interface RetryRunnable {
  bound: Runnable;
  _patchConfigForRetry(attempt: number, config: RunConfig, ...rest: unknown[]): RunConfig;
}

type StepResult = { output: unknown; isLastStep: boolean } | { error: unknown };

/** One input of a batch. */
interface BatchItem {
  run: ToolLoop;
  signal: AbortSignal | undefined;
  /** The errors that its steps threw, including those that a retry or a fallback handled. */
  errors: Set<unknown>;
  /** Its latest `invoke()` within the current step. */
  stepResult?: Promise<StepResult>;
  /** With `returnExceptions`, the first error that a step returned. */
  returnedError?: { error: unknown };
}

/** The items of one `batch()` call of a step, in the order of that call's inputs. */
interface BatchScope {
  items: BatchItem[];
  isLastStep: boolean;
}

const BATCH_SCOPE_KEY = createContextKey('spanglass.v1.langchain.batch');

function getScope(inputs: unknown): BatchScope | undefined {
  const scope = context.active().getValue(BATCH_SCOPE_KEY) as BatchScope | undefined;
  return Array.isArray(inputs) && inputs.length === scope?.items.length ? scope : undefined;
}

/** A subclass that overrides `batch()` may invoke its runnables in any order, so it is excluded. */
function isRouter(runnable: Runnable): runnable is Router {
  const owner = findPropertyOwner(runnable, 'batch')?.constructor as
    | { lc_name?(): string }
    | undefined;
  return (
    owner !== undefined && Object.hasOwn(owner, 'lc_name') && owner.lc_name?.() === 'RouterRunnable'
  );
}

const runBatchInScope = (
  scope: BatchScope,
  runnable: Runnable,
  parameters: unknown[],
): Promise<unknown[]> =>
  context.with(context.active().setValue(BATCH_SCOPE_KEY, scope), () =>
    isRouter(runnable)
      ? runRouterBatch(scope, runnable, parameters)
      : runnable.batch(...parameters),
  );

/** Creates the `this` for one call of a LangChain method, without modifying `target`. */
const createOverrideProxy = (target: object, overrides: Record<string, unknown>): object =>
  new Proxy(target, {
    get(_target, key) {
      if (Object.hasOwn(overrides, key)) return overrides[key as string];
      const value: unknown = Reflect.get(target, key);
      return typeof value === 'function' ? value.bind(target) : value;
    },
  });

type ItemInvoker = (invoke: () => Promise<unknown>) => Promise<unknown>;

/** Sets `item.stepResult`. The returned function settles it, and must be called once. */
function createItemInvoker(item: BatchItem, isLastStep: boolean): ItemInvoker {
  const { run, errors } = item;
  const { promise, resolve } = Promise.withResolvers<StepResult>();
  item.stepResult = promise;
  return async (invoke) => {
    const itemContext = run.context.deleteValue(BATCH_SCOPE_KEY);
    try {
      const output = await run.execute(() => context.with(itemContext, invoke));
      resolve({ output, isLastStep });
      return output;
    } catch (error) {
      errors.add(error);
      resolve({ error });
      throw error;
    }
  };
}

/**
 * `RouterRunnable.batch()` invokes one of its `runnables` for each input, in input order. With
 * `maxConcurrency`, an error prevents the later invocations.
 */
function runRouterBatch(
  scope: BatchScope,
  router: Router,
  parameters: unknown[],
): Promise<unknown[]> {
  const pendingItems = scope.items.values();
  for (const item of scope.items) item.stepResult = undefined;
  const runnables = new Proxy(
    {},
    {
      get(_target, key: string) {
        const runnable = router.runnables[key];
        return (
          runnable && {
            invoke: (input: unknown, config: RunConfig) =>
              createItemInvoker(
                pendingItems.next().value as BatchItem,
                scope.isLastStep,
              )(() => runnable.invoke(input, config)),
          }
        );
      },
    },
  );
  return router.batch.apply(createOverrideProxy(router, { runnables }), parameters);
}

/** Wraps `Runnable.batch()`, which calls `invoke()` for each input, possibly from a queue. */
const traceStepBatch: Interceptor = (original, self, parameters) => {
  const scope = getScope(parameters[0]);
  if (!scope) return original.apply(self, parameters);
  const runnable = self as Runnable;
  const callsByConfig = new Map<RunConfig, ItemInvoker>();
  const overrides: Partial<Runnable> = {
    _getOptionsList(...values) {
      const configs = runnable._getOptionsList(...values);
      for (const [index, item] of scope.items.entries())
        callsByConfig.set(configs[index] as RunConfig, createItemInvoker(item, scope.isLastStep));
      return configs;
    },
    async invoke(input, config) {
      const call = callsByConfig.get(config);
      if (!call) return runnable.invoke(input, config);
      return call(() => runnable.invoke(input, config));
    },
  };
  return original.apply(createOverrideProxy(runnable, overrides), parameters);
};

/** Wraps `RunnableRetry._batch()`, whose later attempts have only the inputs that failed. */
const traceRetryBatch: Interceptor = (original, self, parameters) => {
  const [inputs, configs] = parameters as [unknown[], RunConfig[]];
  const scope = getScope(inputs);
  if (!scope) return original.apply(self, parameters);
  const retry = self as RetryRunnable;
  const itemsByConfig = new Map(configs.map((config, index) => [config, scope.items[index]]));
  const attemptItems: BatchItem[] = [];
  const overrides = {
    _patchConfigForRetry(attempt: number, config: RunConfig, ...rest: unknown[]): RunConfig {
      attemptItems.push(itemsByConfig.get(config) as BatchItem);
      return retry._patchConfigForRetry(attempt, config, ...rest);
    },
    bound: {
      batch: (...values: unknown[]) =>
        runBatchInScope({ ...scope, items: attemptItems.splice(0) }, retry.bound, values),
    },
  };
  return original.apply(createOverrideProxy(retry, overrides), parameters);
};

/** With `returnExceptions`, a step's error is passed on to the next step as its input. */
function recordReturnedErrors(items: BatchItem[], outputs: unknown[]): void {
  for (const [index, item] of items.entries()) {
    const output = outputs[index];
    const isError = item.stepResult ? item.errors.has(output) : output instanceof Error;
    if (isError) item.returnedError ??= { error: output };
    item.stepResult = undefined;
  }
}

/** Calls a sequence's `batch()` so that each of its steps runs in a scope. */
function runSequenceBatch(
  original: Method,
  sequence: Sequence,
  parameters: unknown[],
  { items, isLastStep }: BatchScope,
  afterStep?: typeof recordReturnedErrors,
): Promise<unknown[]> {
  const steps = sequence.steps.map((step, index, { length }) => ({
    async batch(...values: unknown[]): Promise<unknown[]> {
      const scope = { items, isLastStep: isLastStep && index === length - 1 };
      const outputs = await runBatchInScope(scope, step, values);
      runSafely(() => afterStep?.(items, outputs));
      return outputs;
    },
  }));
  return original.apply(createOverrideProxy(sequence, { steps }), parameters) as Promise<unknown[]>;
}

function finishItem({ run, signal, returnedError }: BatchItem, result: StepResult): void {
  const outcome = returnedError ?? result;
  const cancellation: Failure = { kind: 'cancelled', error: undefined };
  if ('error' in outcome) run.finish({ failure: classifyGraphError(outcome.error, signal) });
  else if (!outcome.isLastStep) run.finish({ failure: cancellation });
  else run.finish({ output: { value: runSafely(() => extractRunOutput(outcome.output)) } });
}

/** After one input's error, the others finish the current step and skip the remaining ones. */
function finishRejectedBatch(items: BatchItem[], error: unknown): void {
  const isInputError = items.some(({ errors }) => errors.has(error));
  for (const item of items) {
    if (isInputError && item.stepResult)
      void item.stepResult.then((result) => finishItem(item, result));
    else if (isInputError) finishItem(item, { output: undefined, isLastStep: false });
    else finishItem(item, { error });
  }
}

function startItems(sequence: Sequence, inputs: unknown[], options: unknown): BatchItem[] {
  return inputs.flatMap((input, index) => {
    const config: RunConfig = (Array.isArray(options) ? options[index] : options) ?? {};
    const run = startChain(sequence, input, config);
    return run ? [{ run, signal: config.signal, errors: new Set() }] : [];
  });
}

const traceSequenceBatch: Interceptor = (original, self, parameters) => {
  const sequence = self as Sequence;
  const [inputs, options] = parameters as [unknown[], unknown];
  const outerScope = getScope(inputs);
  if (outerScope) return runSequenceBatch(original, sequence, parameters, outerScope);
  const items = runSafely(() => startItems(sequence, inputs, options));
  if (!items?.length) return original.apply(self, parameters);
  const scope = { items, isLastStep: true };
  return runSequenceBatch(original, sequence, parameters, scope, recordReturnedErrors).then(
    (outputs) => {
      for (const [index, item] of items.entries())
        finishItem(item, { output: outputs[index], isLastStep: true });
      return outputs;
    },
    (error: unknown) => {
      finishRejectedBatch(items, error);
      throw error;
    },
  );
};

/** `base` is `Runnable.prototype`, and `sequence` is any `RunnableSequence`. */
export function patchBatches(base: object, sequence: object): boolean {
  const retry = (sequence as { withRetry(): object }).withRetry();
  return (
    wrapMethod(INSTRUMENTATION_NAME, base, 'batch', traceStepBatch) &&
    wrapMethod(INSTRUMENTATION_NAME, Object.getPrototypeOf(retry), '_batch', traceRetryBatch) &&
    wrapMethod(INSTRUMENTATION_NAME, Object.getPrototypeOf(sequence), 'batch', traceSequenceBatch)
  );
}
