import {
  type CallStep,
  type CaseStep,
  getCallKind,
  getCallName,
  isModelStep,
  type ModelStep,
} from './case.ts';
import type { Call } from './conditions.ts';

export interface Totals {
  inputTokens: number | undefined;
  outputTokens: number | undefined;
  tokens: number | undefined;
  costUsd: number | undefined;
}

export const UNKNOWN_TOTALS: Totals = {
  inputTokens: undefined,
  outputTokens: undefined,
  tokens: undefined,
  costUsd: undefined,
};

export type CallUsage = Pick<ModelStep, 'usage' | 'costUsd' | 'error' | 'operation'>;

/**
 * Sums tokens and cost. A total is `undefined` if any term is unknown. A call that the provider
 * rejected counts as 0.
 */
export function computeTotals(calls: readonly CallUsage[]): Totals {
  const billableCalls = calls.filter(
    ({ usage, error, operation }) => usage ?? (!error?.status && operation !== 'fetch_response'),
  );
  const sumField = (getValue: (call: CallUsage) => number | undefined): number | undefined => {
    const total = billableCalls.reduce((subtotal, call) => subtotal + (getValue(call) ?? NaN), 0);
    // Rounding removes the floating-point error of the sum.
    return Number.isNaN(total) ? undefined : Number(total.toPrecision(12));
  };
  return {
    inputTokens: sumField(({ usage }) => usage?.input),
    outputTokens: sumField(({ usage }) => usage?.output),
    tokens: sumField(({ usage }) => usage && usage.input + usage.output),
    costUsd: sumField(({ costUsd }) => costUsd),
  };
}

export const getCalls = (steps: readonly CaseStep[]): Call[] =>
  steps
    .filter((step): step is CallStep => !isModelStep(step))
    .map((step) => ({
      kind: getCallKind(step),
      name: getCallName(step),
      arguments: step.arguments,
      failed: step.error !== undefined,
      sideEffect: step.sideEffect === true,
    }));
