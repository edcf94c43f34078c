import { isObject, parseArguments, tryRead } from '@spanglass/protocols';
import { runSafely } from '../runtime/warnings.ts';
import { traceCalls } from './observe-result.ts';
import { startToolCall, type ToolHandle } from './tool-call.ts';
import { recordApplicationToolName } from './tool-names.ts';

type AuditValue<Parameters extends unknown[]> =
  | string
  | ((...parameters: Parameters) => string | number | undefined);

/** Options of `tool()`. */
export interface ToolOptions<Parameters extends unknown[] = never[]> {
  /**
   * Whether the tool changes external state. If so, each call emits an audit record.
   * @default false
   */
  sideEffect?: boolean;
  /** The resource in the audit record, or a function of the tool's arguments. None by default. */
  resource?: AuditValue<Parameters>;
  /** The action in the audit record. The default is the tool's name. */
  action?: AuditValue<Parameters>;
  /** The actor in the audit record. The default is the run's `userId`. */
  actor?: AuditValue<Parameters>;
  /**
   * Rejects an asynchronous call with a `ToolTimeoutError` after this many milliseconds. The tool
   * function is not cancelled. No timeout by default.
   */
  timeoutMs?: number;
  /**
   * A JSON Schema or Standard Schema for the arguments. Invalid arguments are recorded, and the
   * tool still runs. The default is the schema in the model request, if any.
   */
  schema?: object;
  /** The name of the tool that this one is a fallback for. None by default. */
  replaces?: string;
  /** The tool's description, exported only with content capture on. None by default. */
  description?: string;
  /**
   * Recorded as `gen_ai.tool.type`.
   * @default 'function'
   */
  type?: 'function' | 'extension' | 'datastore';
}

/** The rejection of a tool call that exceeds its `timeoutMs`. */
export class ToolTimeoutError extends Error {
  override readonly name = 'ToolTimeoutError';

  constructor(toolName: string, timeoutMs: number) {
    super(`Tool ${toolName} timed out after ${timeoutMs} ms`);
  }
}

const MAX_TIMEOUT_MS = 2 ** 31 - 1;

/** Returns the tool's arguments, without the context objects that frameworks pass after them. */
function getToolArguments(parameters: unknown[]): unknown {
  const firstArgument = parseArguments(parameters[0]);
  const hasOnlyContextAfter =
    isObject(firstArgument) &&
    parameters.every((value, index) => index === 0 || value === undefined || isObject(value));
  return parameters.length <= 1 || hasOnlyContextAfter ? firstArgument : parameters;
}

function applyTimeout(result: unknown, name: string, timeoutMs: number): unknown {
  // Check for `then`, because a query builder is a thenable but not a promise.
  if (!isObject(result) || typeof result.then !== 'function') return result;
  return new Promise((resolve, reject) => {
    const timer = setTimeout(() => reject(new ToolTimeoutError(name, timeoutMs)), timeoutMs);
    void Promise.resolve(result)
      .then(resolve, reject)
      .then(() => clearTimeout(timer));
  });
}

/** Wraps `fn` so that each call is traced as the tool `name`. The wrapper has the type of `fn`. */
export function tool<Fn extends (...parameters: never[]) => unknown>(
  name: string,
  fn: Fn,
  options: ToolOptions<Parameters<Fn>> = {},
): Fn {
  const {
    timeoutMs,
    resource,
    action,
    actor,
    sideEffect = false,
    schema,
    replaces,
    description,
    type,
  } = options;
  if (timeoutMs !== undefined && !(timeoutMs > 0 && timeoutMs <= MAX_TIMEOUT_MS)) {
    throw new RangeError(
      `Spanglass: timeoutMs of tool "${name}" must be from 1 to ${MAX_TIMEOUT_MS}.`,
    );
  }
  runSafely(() => recordApplicationToolName(name));
  const startCall = (parameters: unknown[]): ToolHandle | undefined => {
    const resolveAuditValue = (value: AuditValue<Parameters<Fn>> | undefined): unknown =>
      typeof value === 'function' ? tryRead(() => value(...(parameters as Parameters<Fn>))) : value;
    return startToolCall({
      name,
      arguments: getToolArguments(parameters),
      source: 'api',
      sideEffect,
      audit: sideEffect
        ? {
            resource: resolveAuditValue(resource),
            action: resolveAuditValue(action),
            actor: resolveAuditValue(actor),
          }
        : undefined,
      schema,
      replaces,
      description,
      type,
    });
  };
  return traceCalls(
    fn,
    startCall,
    timeoutMs === undefined ? undefined : (invoke) => applyTimeout(invoke(), name, timeoutMs),
  );
}
