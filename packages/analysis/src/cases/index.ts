export * from './build-case.ts';
export * from './case.ts';
export * from './case-json.ts';
export {
  type Call,
  type ConditionVerdict,
  evaluateConditions,
  type RunBehavior,
} from './conditions.ts';
export * from './promptfoo-config.ts';
export { type CallUsage, computeTotals, type Totals } from './recorded-behavior.ts';
export type { SourceSpan } from './source-span.ts';
