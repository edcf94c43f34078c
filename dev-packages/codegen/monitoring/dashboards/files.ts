import {
  DashboardBuilder,
  DashboardCursorSync,
  DashboardLinkBuilder,
  DashboardLinkType,
  QueryVariableBuilder,
  VariableRefresh,
} from '@grafana/grafana-foundation-sdk/dashboard';
import * as text from '@grafana/grafana-foundation-sdk/text';
import { getRunbookPanelId, RUNBOOKS, RUNBOOKS_UID, formatRunbook } from '../alerts/runbooks.ts';
import type { Settings } from '../alerts/settings.ts';
import { buildPanel, CLICKHOUSE } from './build-panel.ts';
import { createCostDashboard } from './cost.ts';
import { OVERVIEW_DASHBOARD } from './overview.ts';
import type { DashboardDefinition } from './panel.ts';
import { PERFORMANCE_DASHBOARD } from './performance.ts';
import { PIPELINE_DASHBOARD } from './pipeline.ts';
import { createQualityDashboard } from './quality.ts';
import { ALL_VALUE, type Filter, FILTERS, buildOptionsSql } from './sql.ts';

export const DASHBOARDS_DIRECTORY = 'deploy/grafana/dashboards';
const TAG = 'spanglass';

const createFilterVariable = (filter: Filter): QueryVariableBuilder =>
  new QueryVariableBuilder(filter)
    .datasource(CLICKHOUSE)
    .query(buildOptionsSql(filter))
    .refresh(VariableRefresh.OnTimeRangeChanged)
    .multi(true)
    .allowCustomValue(false)
    .includeAll(true)
    .allValue(ALL_VALUE)
    .current({ text: ['All'], value: ['$__all'] });

const DASHBOARD_LINKS = new DashboardLinkBuilder('Spanglass')
  .type(DashboardLinkType.Dashboards)
  .tags([TAG])
  .includeVars(true)
  .keepTime(true);

const createBaseDashboard = (title: string, uid: string): DashboardBuilder =>
  new DashboardBuilder(title)
    .uid(uid)
    .tags([TAG])
    .time({ from: 'now-24h', to: 'now' })
    .tooltip(DashboardCursorSync.Crosshair)
    // The SDK's default placement would move the links into a menu.
    .link({ build: () => ({ ...DASHBOARD_LINKS.build(), placement: undefined }) });

function buildDashboard({ title, panels, refresh }: DashboardDefinition): DashboardBuilder {
  const dashboard = createBaseDashboard(title, `${TAG}-${title.toLowerCase()}`);
  if (refresh) dashboard.refresh(refresh);
  if (panels.some(({ query }) => 'sql' in query))
    dashboard.variables(FILTERS.map(createFilterVariable));
  for (const [index, panel] of panels.entries()) dashboard.withPanel(buildPanel(panel, index + 1));
  return dashboard;
}

/** The target of each alert's `runbook_url`, so that runbooks need no server other than Grafana. */
function buildRunbooksDashboard(): DashboardBuilder {
  const dashboard = createBaseDashboard('Runbooks', RUNBOOKS_UID);
  for (const [name, runbook] of Object.entries(RUNBOOKS)) {
    const panel = new text.PanelBuilder().id(getRunbookPanelId(name)).title(name);
    dashboard.withPanel(panel.content(formatRunbook(runbook)));
  }
  return dashboard;
}

export function generateDashboardFiles({
  minimum,
  hallucination,
}: Settings): Record<string, string> {
  const definitions = [
    OVERVIEW_DASHBOARD,
    createCostDashboard(minimum.historyDays),
    PERFORMANCE_DASHBOARD,
    createQualityDashboard(hallucination),
    PIPELINE_DASHBOARD,
  ];
  return Object.fromEntries(
    [...definitions.map(buildDashboard), buildRunbooksDashboard()].map((builder) => {
      const dashboard = builder.build();
      const path = `${DASHBOARDS_DIRECTORY}/${dashboard.title?.toLowerCase()}.json`;
      return [path, `${JSON.stringify(dashboard, null, 2)}\n`];
    }),
  );
}
