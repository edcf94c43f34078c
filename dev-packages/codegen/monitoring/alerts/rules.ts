import { NEW_FEATURE } from '../series-names.ts';
import type { Alert } from './alert.ts';
import { createCostAlerts, createCostTotalRules, DATED_COST } from './cost-alerts.ts';
import { createCounterRules } from './counter-rules.ts';
import { createHealthAlerts } from './health-alerts.ts';
import { createPipelineAlerts } from './pipeline-alerts.ts';
import { createQualityAlerts } from './quality-alerts.ts';
import { getRunbookPanelId, RUNBOOKS_UID } from './runbooks.ts';
import type { Settings } from './settings.ts';

/**
 * Fires until a new feature's grace period ends. It has no receiver, and inhibits the feature's
 * alerts.
 */
export const GRACE_ALERT = 'FeatureInGrace';

function createGraceRules(newFeatures: Settings['newFeatures']): object[] {
  const periods = Object.entries(newFeatures).map(([feature, lastDay]) => {
    const name = JSON.stringify(feature.replaceAll('$', '$$$$'));
    const end = Date.parse(lastDay) / 1000 + 86_400;
    return `label_replace(vector(time()) < ${end}, "${NEW_FEATURE}", ${name}, "", "")`;
  });
  return periods.length > 0 ? [{ alert: GRACE_ALERT, expr: periods.join('\nor ') }] : [];
}

function createAlertRule(
  { name, conditions, severity, topic, summary, ...alert }: Alert,
  grafanaUrl: string,
): object {
  return {
    alert: name,
    expr: conditions.join('\nand '),
    for: alert.for,
    labels: { severity, topic },
    annotations: {
      summary,
      runbook_url: `${grafanaUrl.replace(/\/$/, '')}/d/${RUNBOOKS_UID}?viewPanel=${getRunbookPanelId(name)}`,
    },
  };
}

export function createRuleGroups(settings: Settings): object {
  const alerts = [createHealthAlerts, createCostAlerts, createQualityAlerts, createPipelineAlerts]
    .flatMap((createAlerts) => createAlerts(settings))
    .filter(({ name }) => !settings.disabled.includes(name));
  const createAlertRules = (isLongRange: boolean): object[] =>
    alerts
      .filter((alert) => Boolean(alert.isLongRange) === isLongRange)
      .map((alert) => createAlertRule(alert, settings.notify.grafanaUrl));
  return {
    groups: [
      {
        // The rules of a group are evaluated in order, which the counter rules require.
        name: 'spanglass',
        rules: [
          ...createCounterRules(Object.keys(settings.newFeatures)),
          ...DATED_COST,
          ...createGraceRules(settings.newFeatures),
          ...createAlertRules(false),
        ],
      },
      {
        name: 'spanglass-history',
        interval: '2m',
        rules: [...createCostTotalRules(settings), ...createAlertRules(true)],
      },
    ],
  };
}
