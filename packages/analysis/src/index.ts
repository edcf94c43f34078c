export { computePercentile } from './aggregation.ts';
export { buildCase, type BuiltCase } from './cases/build-case.ts';
export { MAX_CASE_BYTES, parseCase, toReadableJson } from './cases/case-json.ts';
export { createPromptfooConfig } from './cases/promptfoo-config.ts';
export { GROUNDING_CHECK } from './checks/check-grounding.ts';
export { getVerdict } from './checks/verdict.ts';
export { compareSamples, DEFAULT_MIN_RUNS } from './compare/compare.ts';
export { DEFAULT_THRESHOLDS } from './compare/measures.ts';
export type {
  CompareOptions,
  Comparison,
  Gate,
  MeasureResult,
  MeasureVerdict,
  RunSample,
  RunSelector,
  SideSummary,
  Unit,
} from './compare/result.ts';
export {
  evaluateBudgets,
  isOverBudget,
  type BudgetStatus,
  type BudgetUsage,
} from './report/budgets.ts';
export {
  type ReportCounts,
  type Dimension,
  DIMENSIONS,
  type ReportMetrics,
  type Percentiles,
  type Report,
  addRates,
} from './report/metrics.ts';
export {
  CHECKED_ATTRIBUTES,
  checkStoredRun,
  type ContentStep,
  type SkipReason,
  type StoredCheckOptions,
} from './stored-checks/check-stored-run.ts';
export {
  type CheckSummary,
  CHECK_DIMENSIONS,
  type ScoredRun,
  type ScoreGroup,
  summarizeScores,
} from './stored-checks/summarize-checks.ts';
export type { Evidence, ModelPeriod, Step, StepError, StepSequence } from './triage/evidence.ts';
export type { ReviewMark } from './triage/review-marks.ts';
export type {
  Cause,
  CauseKind,
  Factor,
  Pattern,
  ErrorSample,
  Ratio,
  Anomaly,
  Triage,
} from './triage/result.ts';
export { DETOUR_FACTOR } from './triage/anomalies.ts';
export { computeTriage } from './triage/triage.ts';
export { formatCauseTitle, describePattern, ANOMALY_TITLES } from './triage/format-titles.ts';
