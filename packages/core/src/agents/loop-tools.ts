import { parseArguments } from '@spanglass/protocols';
import { classifyError } from '../runtime/failure.ts';
import { wrapFunction, traceCalls } from './observe-result.ts';
import { startToolCall, type ToolCallOptions } from './tool-call.ts';

type AnyFunction = (...parameters: never[]) => unknown;
type GetToolCallOptions = (parameters: unknown[]) => Omit<ToolCallOptions, 'arguments'>;

/**
 * Traces a tool function that an SDK's loop calls. Its first parameter is the model's arguments.
 */
export function traceToolFunction<Fn extends AnyFunction>(
  fn: Fn,
  getOptions: GetToolCallOptions,
): Fn {
  return traceCalls(fn, (parameters) =>
    startToolCall({ ...getOptions(parameters), arguments: parseArguments(parameters[0]) }),
  );
}

/** Records a failed tool call if `parse` throws, because the tool function is then never called. */
export function traceToolParser<Parse extends AnyFunction>(
  parse: Parse,
  getOptions: GetToolCallOptions,
): Parse {
  return wrapFunction(parse, (invoke, parameters) => {
    try {
      return invoke();
    } catch (error) {
      const options: ToolCallOptions = {
        ...getOptions(parameters),
        arguments: parseArguments(parameters[0]),
        argumentsValid: false,
      };
      startToolCall(options)?.onFailure(classifyError(error));
      throw error;
    }
  });
}
