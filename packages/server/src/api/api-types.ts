// The response types of the web UI's `/api/` endpoints.
import type { Cause, Dimension, Report, Ratio, Anomaly, Triage } from '@spanglass/analysis';
import type {
  FilterChoices,
  ReviewQueue,
  Run,
  SpanDetail,
  StoredEvaluation,
  StoredSpan,
} from '@spanglass/store';

export type { Mark, ReviewItem, ReviewQueue } from '@spanglass/store';
export type { StoredEvaluation } from '@spanglass/store';

export interface StoreStatus {
  /** Changes whenever the data of any view may have changed. */
  version: string;
  /** True if the store has no data and none has expired. */
  isEmpty: boolean;
  /** Describes the expired runs. Null if no run can have expired. */
  expiryNote: string | null;
}

export interface PatternCard {
  title: string;
  failed: Ratio;
  successful: Ratio;
  pValueText: string;
  coincidesWith: string[];
}

export interface CauseCard extends Pick<Cause, 'id' | 'count' | 'examples'> {
  title: string;
  patterns: PatternCard[];
  details: [name: string, lines: string[]][];
}

export interface AnomalyCard extends Pick<Anomaly, 'count'> {
  id: string;
  title: string;
  lines: string[];
}

export interface Findings extends Omit<Triage, 'causes' | 'suspicious'> {
  causes: CauseCard[];
  /** The total number of causes, including those omitted from `causes`. */
  causeCount: number;
  suspicious: AnomalyCard[];
  notes: string[];
}

export interface RunRow extends Run {
  errorSummary: string;
}

export interface RunPage {
  runs: RunRow[];
  hasMore: boolean;
  /** The title of the requested finding. Null if none was requested or it no longer exists. */
  finding: string | null;
}

export interface SpanRow extends Pick<
  StoredSpan,
  'traceId' | 'spanId' | 'name' | 'kind' | 'durationMs' | 'firstChunkMs' | 'startedAt'
> {
  /** The span name without the operation prefix. */
  subject: string | null;
  depth: number;
  /** The time since the start of the first span. */
  offsetMs: number;
  error: string | null;
  warnings: string[];
  details: string[];
  retries: string[];
  /** `tokens` and `cost` are null unless the span is a model call. */
  tokens: string | null;
  cost: string | null;
}

export interface RunView {
  /** Can have several elements if the requested id is a trace id. */
  runs: (RunRow & { tokens: string })[];
  /** In preorder. */
  spans: SpanRow[];
  totalMs: number;
  evaluations: StoredEvaluation[];
}

export interface ContentPart {
  /** Such as `reasoning` or `calls refund`. Null for plain text. */
  kind: string | null;
  text: string;
  isJson: boolean;
}

export interface ContentBlock {
  role: string | null;
  parts: ContentPart[];
}

export interface ContentSection {
  title: string;
  blocks: ContentBlock[];
}

export interface SpanView extends Omit<SpanDetail, 'content'> {
  sections: ContentSection[];
}

export interface RunDiagnosis {
  cause: Pick<CauseCard, 'id' | 'title' | 'count'> | null;
  firstBadSpanId: string | null;
  suspicious: AnomalyCard[];
}

export interface ReportTable {
  dimension: Dimension;
  headings: string[];
  /** The number of columns that are visible by default. */
  mainColumnCount: number;
  rows: { name: string | null; title: string; omissions: string; cells: string[] }[];
  /** The number of rows omitted from `rows`. */
  omittedRowCount: number;
}

export interface BudgetUsageView {
  /** The formatted tokens, cost and percentage of the budget. */
  cells: string[];
  usedRatio: number | null;
  isOverBudget: boolean;
}

export interface ReportView extends Omit<Report, 'by' | 'distinct' | 'budgets'> {
  tables: ReportTable[];
  budgets: Omit<Report['budgets'], 'users'> & {
    users: { userId: string; daily: BudgetUsageView; monthly: BudgetUsageView }[];
  };
}

/** The commands that the web UI shows for an empty store. They contain no secrets. */
export interface SetupCommands {
  /** A shell assignment that reads the store's key file, if that key is in use. */
  hashKeyAssignment: string | null;
  importCommand: string;
  /** Whether `importCommand` requires CLICKHOUSE_PASSWORD. */
  needsPassword: boolean;
}

/** The response type of each `GET /api/<name>` endpoint. */
export interface ApiResponses {
  setup: SetupCommands;
  report: ReportView;
  status: StoreStatus;
  choices: FilterChoices;
  findings: Findings;
  runs: RunPage;
  run: RunView;
  span: SpanView;
  verdict: RunDiagnosis;
  review: ReviewQueue;
  'review-item': {
    sections: ContentSection[];
    contentExpired: boolean;
    evaluations: StoredEvaluation[];
  };
  'good-run': { runId: string | null };
}
