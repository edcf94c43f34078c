import type { ModelPrice } from '@spanglass/pricing';
import type { RedactionPattern } from '@spanglass/redaction';

/** Where content is recorded: nowhere, on spans, in events, or in both. */
export type ContentMode = 'NO_CONTENT' | 'SPAN_ONLY' | 'EVENT_ONLY' | 'SPAN_AND_EVENT';

/** Controls the capture of prompts, responses and tool data. */
export interface ContentSettings {
  /**
   * Where content is recorded. In code, it overrides `OTEL_INSTRUMENTATION_GENAI_CAPTURE_CONTENT`.
   * Local mode always uses `SPAN_ONLY`.
   * @default 'NO_CONTENT'
   */
  mode?: ContentMode;
  /**
   * Also captures raw bodies, embedding vectors, and memory queries and records. Requires content
   * capture.
   * @default false
   */
  raw?: boolean;
  /**
   * Exports redacted error messages even with content capture off.
   * @default false
   */
  errorMessages?: boolean;
  /**
   * Exports keyed hashes instead of text.
   * @default false
   */
  hashPrompts?: boolean;
  /**
   * The maximum size of each content attribute in bytes, from 1,024 to 1,048,576.
   * @default 65536
   */
  maxBytes?: number;
}

export const LIMIT_NAMES = [
  'tokens',
  'costUsd',
  'modelCalls',
  'durationMs',
  'repeatedToolCalls',
] as const;

export type LimitName = (typeof LIMIT_NAMES)[number];

/**
 * Limits for one run of an agent, including its nested agents. An omitted limit is inherited from
 * the settings, and `null` removes an inherited limit.
 */
export interface Limits {
  /** The maximum sum of input and output tokens. No limit by default. */
  tokens?: number | null;
  /** The maximum cost in US dollars. No limit by default. */
  costUsd?: number | null;
  /** The maximum number of model calls. No limit by default. */
  modelCalls?: number | null;
  /** The maximum duration in milliseconds. No limit by default. */
  durationMs?: number | null;
  /** The maximum number of calls of one tool with equal arguments. No limit by default. */
  repeatedToolCalls?: number | null;
  /**
   * Records exceeded limits without stopping the run.
   * @default false
   */
  warnOnly?: boolean;
}

/** The usage budget of one user for one UTC day or month. */
export interface Allowance {
  /** The cost in US dollars. No budget by default. */
  costUsd?: number;
  /** The sum of input and output tokens. No budget by default. */
  tokens?: number;
}

export interface Budget {
  /** The budget per UTC day. None by default. */
  daily?: Allowance;
  /** The budget per UTC month. None by default. */
  monthly?: Allowance;
}

/** The budgets that `spanglass report` compares each user's usage with. They are not enforced. */
export interface Budgets {
  /** The budget of every user. None by default. */
  perUser?: Budget;
  /** Budgets by user id. Each value overrides the one in `perUser`. None by default. */
  users?: Record<string, Budget>;
}

/** The settings of `spanglass.config.json`, which can also be passed in code. */
export interface Settings {
  /** The default limits of every run. No limits by default. */
  limits?: Limits;
  /** Default limits by agent name, which override `limits`. None by default. */
  agents?: Record<string, { limits?: Limits }>;
  /** Per-user budgets for `spanglass report`. None by default. */
  budgets?: Budgets;
  /** Content capture, which is off by default except in local mode. */
  content?: ContentSettings;
  /** Custom redaction `patterns`, applied in addition to the built-in ones. None by default. */
  redaction?: { patterns?: RedactionPattern[] };
  /**
   * Custom rates, keyed by `model` or `provider/model`. The default is the built-in price catalog.
   */
  prices?: Record<string, ModelPrice>;
  /**
   * The provider that bills for each `host` or `host:port`, such as a gateway. By default, only the
   * providers' public hosts are recognized.
   */
  hosts?: Record<string, string>;
  /**
   * Whether the OpenAI SDK's chat streams request usage. Default: from OpenAI and Azure, hidden from
   * the caller. `true`: from any host, and the caller receives one more chunk. `false`: never.
   */
  includeStreamUsage?: boolean;
  /**
   * Records the time between stream chunks, with one histogram record per chunk.
   * @default false
   */
  chunkTiming?: boolean;
  /**
   * The time in milliseconds after which the span of an unread response ends. At least 10.
   * @default 120000
   */
  unreadTimeoutMs?: number;
}
