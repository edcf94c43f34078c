export const SEVERITIES = ['critical', 'warning', 'info'] as const;
export type Severity = (typeof SEVERITIES)[number];

export const WEEKDAYS = [
  'sunday',
  'monday',
  'tuesday',
  'wednesday',
  'thursday',
  'friday',
  'saturday',
] as const;

/** The window ends on the next day if `to` is before `from`. */
export interface TimeWindow {
  days: readonly (typeof WEEKDAYS)[number][];
  from: string;
  to: string;
}

type Numbers<Key extends string> = Record<Key, number>;
type Channel<Fields> = Fields & { severities: Severity[] };

/** The contents of deploy/alerts.yml. */
export interface Settings {
  budgets: Numbers<'dailyUsd' | 'dailyPercent' | 'monthlyUsd' | 'forecastPercent'>;
  failures: Numbers<'runPercent' | 'modelCallPercent' | 'toolPercent'>;
  latency: Numbers<
    | 'runP95Seconds'
    | 'runP99Seconds'
    | 'firstChunkP95Seconds'
    | 'anomalyFactor'
    | 'anomalyMinimumSeconds'
  >;
  tokens: Numbers<'loop' | 'anomalyFactor'>;
  cost: Numbers<'spikeFactor' | 'spikeMinimumUsd' | 'weeklyGrowthPercent'>;
  rateLimit: Numbers<'remainingPercent'>;
  hallucination: Numbers<'score' | 'pileUp'> & { checks: string[] };
  guardrails: Numbers<'jumpFactor' | 'jumpMinimumPercent'>;
  pipeline: Numbers<'queuePercent'>;
  minimum: Numbers<'traffic' | 'affected' | 'historyDays'>;
  disabled: string[];
  notify: {
    grafanaUrl: string;
    digestAt: string;
    timeZone: string;
    slack?: Channel<{ urlFile: string }>;
    pagerduty?: Channel<{ keyFile: string; url?: string }>;
    email?: Channel<{
      server: string;
      from: string;
      to?: string;
      finance?: string;
      username?: string;
      passwordFile?: string;
      tls: boolean;
    }>;
    webhook?: Channel<{ url: string }>;
  };
  maintenance: TimeWindow[];
  newFeatures: Record<string, string>;
}
