export interface ModalityCounts {
  text?: number;
  image?: number;
  audio?: number;
  video?: number;
}

/**
 * Provider-reported counts. `input` includes cached tokens, and `output` includes reasoning tokens.
 */
export interface Usage {
  input?: number;
  output?: number;
  cacheRead?: number;
  cacheWrite?: number;
  /** The subset of `cacheWrite` that was written to a one-hour cache. */
  cacheWrite1h?: number;
  reasoning?: number;
  inputByModality?: ModalityCounts;
  outputByModality?: ModalityCounts;
  cacheReadByModality?: ModalityCounts;
  webSearches?: number;
  fileSearches?: number;
}

/** Whether the provider charges for tokens that it reported. Undefined means `billed`. */
export type BillingStatus = 'billed' | 'free' | 'unknown';

export interface ExtraUsage {
  model?: string;
  usage: Usage;
  billing?: BillingStatus;
}

/** Returns the sum of the defined arguments, or undefined if both are undefined. */
export function sumDefined(
  left: number | undefined,
  right: number | undefined,
): number | undefined {
  return left === undefined ? right : left + (right ?? 0);
}

/** Adds the token counts of `increment` to `total` in place, and returns `total`. */
export function addUsage(total: Usage, increment: Usage): Usage {
  total.input = sumDefined(total.input, increment.input);
  total.output = sumDefined(total.output, increment.output);
  total.cacheRead = sumDefined(total.cacheRead, increment.cacheRead);
  total.cacheWrite = sumDefined(total.cacheWrite, increment.cacheWrite);
  total.reasoning = sumDefined(total.reasoning, increment.reasoning);
  return total;
}

/** Returns the sum of `usage` and all `extraUsage`, or undefined if `usage` is undefined. */
export function getTotalUsage({
  usage,
  extraUsage,
}: {
  usage?: Usage;
  extraUsage?: ExtraUsage[];
}): Usage | undefined {
  if (!usage || !extraUsage) return usage;
  return extraUsage.reduce((total, extraEntry) => addUsage(total, extraEntry.usage), { ...usage });
}
