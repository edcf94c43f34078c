export type { Connection, Statements } from './connection/connection.ts';
export {
  deleteUnidentifiedContent,
  deleteUser,
  type HashKeyUse,
  listHashKeyUses,
} from './delete-user.ts';
export { dropExpiredPartitions } from './drop-expired.ts';
export {
  ensureHashKey,
  getHashKeyPath,
  readHashKey,
  getStoreDirectory,
} from './embedded/data-directory.ts';
export {
  type Batch,
  type LogRow,
  type SignalOrigin,
  type SpanRow,
  type StoredAttributes,
  writeBatch,
} from './ingest-rows.ts';
export { migrate, type MigrateOptions, readState, type StoreState } from './migrate.ts';
export {
  connectToStore,
  DEFAULT_DATA_DIRECTORY,
  openStore,
  type StoreLocation,
  type StoreOptions,
} from './open-store.ts';
export { checkRuns } from './queries/check-runs.ts';
export { compareRuns, listVersions, MAX_COMPARED_RUNS } from './queries/compare-runs.ts';
export { findSuccessfulRun, type RunMatchFields } from './queries/find-successful-run.ts';
export { findRuns } from './queries/find-runs.ts';
export { listRuns, listRunsInTraces } from './queries/list-runs.ts';
export {
  countStoredRows,
  type FilterChoices,
  listFilterChoices,
  type StoredCounts,
} from './queries/overview.ts';
export { readEvaluations, type StoredEvaluation } from './queries/read-evaluations.ts';
export { readRun } from './queries/read-run.ts';
export {
  readSignals,
  type Signals,
  type RestoredRecord,
  type RestoredSignal,
  type RestoredSpan,
} from './queries/read-signals.ts';
export {
  type ContentItem,
  readSpanDetail,
  readSpans,
  type SpanDetail,
  type StoredSpan,
} from './queries/read-spans.ts';
export { MAX_REPORT_ROWS, reportRuns } from './queries/report-runs.ts';
export {
  type Mark,
  markReview,
  readReviewQueue,
  type ReviewItem,
  type ReviewQueue,
  type ReviewTarget,
} from './queries/review-queue.ts';
export { isFiltering, type RunFilter, excludeEvaluatorRuns } from './queries/run-filter.ts';
export type { StoredErrorMetadata, Run, Usage } from './queries/run.ts';
export { triageRuns } from './queries/triage-runs.ts';
export { describeRunExpiry, readRunExpiry } from './run-expiry.ts';
export { buildEvaluationsSql } from './schema/evaluations-sql.ts';
export type { Layout } from './schema/layout.ts';
export { buildMigrations, buildViews } from './schema/migrations.ts';
export { buildChangeSettingSql, buildCreateSettingsSql, SETTING_NAMES } from './schema/settings.ts';
export { DATABASE, quoteString } from './schema/sql-text.ts';
export { StoreError } from './store-error.ts';
