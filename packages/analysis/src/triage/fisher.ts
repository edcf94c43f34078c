import type { Ratio } from './result.ts';

const logFactorials = [0];

function computeLogFactorial(n: number): number {
  for (let next = logFactorials.length; next <= n; next++)
    logFactorials.push((logFactorials[next - 1] as number) + Math.log(next));
  return logFactorials[n] as number;
}

const computeLogBinomial = (n: number, k: number): number =>
  computeLogFactorial(n) - computeLogFactorial(k) - computeLogFactorial(n - k);

/**
 * Returns the log p-value of Fisher's one-sided exact test that `cases` has the higher ratio. The
 * logarithm still ranks p-values that would underflow to 0. If the ratio is not higher, p is 1.
 */
export function computeFisherLogP(cases: Ratio, controls: Ratio): number {
  if (cases.count * controls.of <= controls.count * cases.of) return 0;
  const positiveCount = cases.count + controls.count;
  let tail = 1;
  for (let k = cases.count, term = 1; term > 1e-12; k++) {
    term *=
      ((cases.of - k) * (positiveCount - k)) / ((k + 1) * (controls.of - positiveCount + k + 1));
    tail += term;
  }
  const logObserved =
    computeLogBinomial(cases.of, cases.count) +
    computeLogBinomial(controls.of, controls.count) -
    computeLogBinomial(cases.of + controls.of, positiveCount);
  return Math.min(0, logObserved + Math.log(tail));
}

/** The logarithm of the family-wise error rate of one triage. */
export const LOG_ALPHA: number = Math.log(0.02);

export const toPValue = (logP: number): number => Number(Math.exp(logP).toPrecision(2));
