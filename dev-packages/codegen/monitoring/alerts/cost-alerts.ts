import { AGENT, getLabelName, NEW_FEATURE, SERVICE } from '../series-names.ts';
import {
  type Alert,
  AGENT_TEMPLATE,
  DECIMAL,
  DOLLARS,
  NUMBER,
  PERCENT,
  RECENT_WINDOW,
  formatLabelTemplate,
} from './alert.ts';
import {
  BY_AGENT,
  buildHasHistoryQuery,
  NOT_EVALUATOR,
  type RecordingRule,
  buildTotalQuery,
  type Window,
} from './counter-rules.ts';
import type { Settings } from './settings.ts';

const DAY_SECONDS = 86_400;
// After a Prometheus restart, an instant selector would return the last increment for five minutes.
const COST_INCREMENT = buildTotalQuery('cost_usd', [], { duration: '1s' });
const SAME_HOUR = 'spanglass:cost_usd:same_hour';

// A range selector cannot start at midnight, so each cost sample is labeled with its UTC day and
// month.
const CURRENT_PERIOD = {
  day: `count_values("day", floor(vector(time() / ${DAY_SECONDS})))`,
  month: 'count_values("month", year() * 100 + month())',
};
const buildPeriodCostQuery = (period: keyof typeof CURRENT_PERIOD, range: string): string =>
  `sum(sum_over_time(spanglass:cost_usd:dated[${range}]) and on (${period}) ${CURRENT_PERIOD[period]})`;

export const DATED_COST: RecordingRule[] = [
  {
    record: 'spanglass:cost_usd:dated',
    expr: `${COST_INCREMENT} * on () group_left (day) ${CURRENT_PERIOD.day} * on () group_left (month) ${CURRENT_PERIOD.month}`,
  },
  { record: 'spanglass:cost_usd:paid_at', expr: `vector(time()) and ${COST_INCREMENT}` },
];

export function createCostTotalRules({ minimum }: Settings): RecordingRule[] {
  const historyDays = `(time() - min_over_time(spanglass:cost_usd:paid_at[31d])) / ${DAY_SECONDS}`;
  const perDay = `${buildTotalQuery('cost_usd', [], { duration: '7d' })} / clamp_max(${historyDays} >= ${minimum.historyDays}, 7)`;
  const remainingDays = `days_in_month() - day_of_month() + 1 - time() % ${DAY_SECONDS} / ${DAY_SECONDS}`;
  // Days without any cost are excluded. On other days, an idle hour counts as 0.
  const sameHour = [1, 2, 3, 4, 5, 6, 7].map((days) => {
    const buildCostQuery = (duration: string): string =>
      buildTotalQuery('cost_usd', [SERVICE], { duration, offset: `${days}d` });
    return `label_replace(${buildCostQuery('1h')} or 0 * ${buildCostQuery('1d')}, "days_ago", "${days}", "", "")`;
  });
  return [
    { record: 'spanglass:cost_usd:today', expr: buildPeriodCostQuery('day', '1d') },
    { record: 'spanglass:cost_usd:month', expr: buildPeriodCostQuery('month', '31d') },
    {
      record: 'spanglass:cost_usd:forecast',
      expr: `(spanglass:cost_usd:month or vector(0)) + ${perDay} * (${remainingDays})`,
    },
    { record: SAME_HOUR, expr: sameHour.join('\nor ') },
  ];
}

export function createCostAlerts({ tokens, cost, budgets, minimum }: Settings): Alert[] {
  const buildTokensPerRunQuery = (window: Window): string =>
    `(${buildTotalQuery('run_tokens', BY_AGENT, window)} / (${buildTotalQuery('runs_with_tokens', BY_AGENT, window)} >= ${minimum.traffic}))`;
  // Cost is labeled with the innermost agent and a run with the outermost, so they join on service.
  const byService = [SERVICE, NEW_FEATURE];
  const buildCostPerRunQuery = (window: Window): string =>
    `(${buildTotalQuery('cost_usd', byService, { ...window, where: `${AGENT}!="", ${NOT_EVALUATOR}` })} / (${buildTotalQuery('runs', byService, window)} >= ${minimum.traffic}))`;
  const hourlyCost = buildTotalQuery('cost_usd', [SERVICE], { duration: '1h' });

  return [
    {
      name: 'TokenLoop',
      severity: 'warning',
      conditions: [
        buildTotalQuery('token_marks', [SERVICE, AGENT], {
          duration: RECENT_WINDOW,
          where: `${getLabelName('tokenMark')}="${tokens.loop}"`,
        }),
      ],
      summary: `Runs of ${AGENT_TEMPLATE} that passed ${tokens.loop} uncached tokens: ${NUMBER}`,
    },
    {
      name: 'TokenAnomaly',
      severity: 'warning',
      isLongRange: true,
      conditions: [
        `${buildTokensPerRunQuery({ duration: '1h' })}\n/ ${buildTokensPerRunQuery({ duration: '7d', offset: '1h' })}\n> ${tokens.anomalyFactor}`,
        buildHasHistoryQuery('runs_with_tokens', BY_AGENT, minimum.historyDays),
      ],
      summary: `Runs of ${AGENT_TEMPLATE} use ${DECIMAL} times their baseline token count`,
    },
    {
      name: 'CostSpike',
      severity: 'critical',
      isLongRange: true,
      // Tolerates a nightly job whose start time varies.
      for: '15m',
      conditions: [
        `${hourlyCost} >= ${cost.spikeMinimumUsd} > ${cost.spikeFactor} * avg by (${SERVICE}) (${SAME_HOUR})`,
        `count by (${SERVICE}) (${SAME_HOUR}) >= ${minimum.historyDays}`,
      ],
      summary: `${formatLabelTemplate(SERVICE)} cost ${DOLLARS} in an hour, over ${cost.spikeFactor} times that hour's average`,
    },
    {
      name: 'CostDrift',
      severity: 'warning',
      isLongRange: true,
      conditions: [
        `${buildCostPerRunQuery({ duration: '7d' })}\n/ ${buildCostPerRunQuery({ duration: '7d', offset: '7d' })}\n- 1 > ${cost.weeklyGrowthPercent} / 100`,
        buildHasHistoryQuery('runs', byService, 7 + minimum.historyDays),
      ],
      summary: `A run in ${formatLabelTemplate(SERVICE)} costs ${PERCENT} more than the week before`,
    },
    {
      name: 'DailyBudget',
      severity: 'warning',
      topic: 'budget',
      isLongRange: true,
      conditions: [
        `spanglass:cost_usd:today > ${budgets.dailyUsd} * ${budgets.dailyPercent} / 100`,
      ],
      summary: `Today has cost ${DOLLARS}, against a budget of $${budgets.dailyUsd}`,
    },
    {
      name: 'MonthlyBudget',
      severity: 'warning',
      topic: 'budget',
      isLongRange: true,
      conditions: [
        `(spanglass:cost_usd:forecast or spanglass:cost_usd:month) > ${budgets.monthlyUsd} * ${budgets.forecastPercent} / 100`,
      ],
      summary: `The forecast for this month is ${DOLLARS}, against a budget of $${budgets.monthlyUsd}`,
    },
  ];
}
