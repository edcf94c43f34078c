import { isJsonEqual } from '@spanglass/redaction';
import type { ToolDefinition } from '@spanglass/semconv';

export interface ToolRequest {
  id: string | undefined;
  name: string;
  arguments: unknown;
  /** Returns the tool definitions of the model request. Called only if a schema is needed. */
  getOfferedTools: () => ToolDefinition[];
}

export interface FailedAttempt {
  name: string;
  arguments: unknown;
  attempt: number;
  reason: string;
  endedAt: number;
  request: ToolRequest | undefined;
}

const MAX_ENTRIES = 128;

function removeFirstMatch<Entry>(
  entries: Entry[],
  predicate: (entry: Entry) => boolean,
): Entry | undefined {
  const index = entries.findIndex(predicate);
  return index < 0 ? undefined : entries.splice(index, 1)[0];
}

function appendBounded<Entry>(entries: Entry[], entry: Entry): void {
  if (entries.push(entry) > MAX_ENTRIES) entries.shift();
}

/** Matches an agent's tool calls to the model's requests and to earlier failed attempts. */
export class ToolCallHistory {
  private readonly requests: ToolRequest[] = [];
  private readonly failures: FailedAttempt[] = [];

  addRequest(request: ToolRequest): void {
    appendBounded(this.requests, request);
  }

  addFailure(failure: FailedAttempt): void {
    appendBounded(this.failures, failure);
  }

  /** Removes and returns the request with `id`, else the one with `name` and `toolArguments`. */
  takeExactRequest(
    name: string,
    toolArguments: unknown,
    id: string | undefined,
  ): ToolRequest | undefined {
    return (
      (id === undefined
        ? undefined
        : removeFirstMatch(this.requests, (request) => request.id === id)) ??
      removeFirstMatch(
        this.requests,
        (request) => request.name === name && isJsonEqual(request.arguments, toolArguments),
      )
    );
  }

  takeOldestRequest(name: string): ToolRequest | undefined {
    return removeFirstMatch(this.requests, (request) => request.name === name);
  }

  takeFailure(name: string, toolArguments: unknown): FailedAttempt | undefined {
    return removeFirstMatch(
      this.failures,
      (failure) => failure.name === name && isJsonEqual(failure.arguments, toolArguments),
    );
  }
}
