import * as barchart from '@grafana/grafana-foundation-sdk/barchart';
import type * as cog from '@grafana/grafana-foundation-sdk/cog';
import * as common from '@grafana/grafana-foundation-sdk/common';
import type * as dashboard from '@grafana/grafana-foundation-sdk/dashboard';
import * as prometheus from '@grafana/grafana-foundation-sdk/prometheus';
import * as stat from '@grafana/grafana-foundation-sdk/stat';
import * as table from '@grafana/grafana-foundation-sdk/table';
import * as timeseries from '@grafana/grafana-foundation-sdk/timeseries';
import { type Panel, TRACE_COLUMN } from './panel.ts';

// The uids must match deploy/grafana/provisioning/datasources.
export const CLICKHOUSE = { type: 'grafana-clickhouse-datasource', uid: 'clickhouse' };
const PROMETHEUS = { type: 'prometheus', uid: 'prometheus' };
const TEMPO = { type: 'tempo', uid: 'tempo' };

const isTimeSeries = ({ kind }: Panel): boolean => kind === 'lines' || kind === 'bars';

function createTarget(panel: Panel): cog.Builder<cog.Dataquery> {
  const { query } = panel;
  if ('promql' in query) {
    const builder = new prometheus.DataqueryBuilder().refId('A').datasource(PROMETHEUS);
    builder.expr(query.promql).legendFormat(query.legend);
    return isTimeSeries(panel) ? builder.range() : builder.instant();
  }
  // The SDK has no builder for this plugin. Without `pluginVersion`, it assumes a legacy query.
  const sql = {
    refId: 'A',
    datasource: CLICKHOUSE,
    pluginVersion: '4.0.0',
    editorType: 'sql',
    ...(isTimeSeries(panel)
      ? { queryType: 'timeseries', format: 0 }
      : { queryType: 'table', format: 1 }),
    rawSql: query.sql,
    _implementsDataqueryVariant() {},
  };
  return { build: () => sql };
}

function createTraceLink(): object {
  const pane = {
    datasource: TEMPO.uid,
    queries: [{ refId: 'A', datasource: TEMPO, queryType: 'traceql', query: '${__value.raw}' }],
    range: { from: '${__from}', to: '${__to}' },
  };
  // Leave `${…}` unencoded, so that Grafana interpolates the variables.
  const panes = encodeURIComponent(JSON.stringify({ trace: pane })).replaceAll(
    /%24%7B(.*?)%7D/g,
    '${$1}',
  );
  return { title: 'Open the trace', url: `/explore?schemaVersion=1&panes=${panes}` };
}

const createTooltip = () =>
  new common.VizTooltipOptionsBuilder().mode(common.TooltipDisplayMode.Multi);
const createLegend = (isVisible: boolean) =>
  new common.VizLegendOptionsBuilder().showLegend(isVisible);

const createTimeSeriesPanel = () =>
  new timeseries.PanelBuilder()
    .interval('1m')
    .maxDataPoints(150)
    .min(0)
    .legend(createLegend(true))
    .tooltip(createTooltip());

const PANEL_FACTORIES = {
  stat: () =>
    new stat.PanelBuilder()
      .height(4)
      .graphMode(common.BigValueGraphMode.None)
      .colorMode(common.BigValueColorMode.None)
      .textMode(common.BigValueTextMode.ValueAndName)
      .reduceOptions(new common.ReduceDataOptionsBuilder().calcs(['last'])),
  // A one-shot job may have a single data point, which is invisible without point markers.
  lines: () => createTimeSeriesPanel().showPoints(common.VisibilityMode.Always).pointSize(4),
  bars: () =>
    createTimeSeriesPanel()
      .drawStyle(common.GraphDrawStyle.Bars)
      .fillOpacity(80)
      .showPoints(common.VisibilityMode.Never)
      .stacking(new common.StackingConfigBuilder().mode(common.StackingMode.Normal)),
  distribution: () => new barchart.PanelBuilder().legend(createLegend(false)),
  table: () =>
    new table.PanelBuilder().overrideByName(TRACE_COLUMN, [
      { id: 'links', value: [createTraceLink()] },
    ]),
};

export function buildPanel(panel: Panel, id: number): cog.Builder<dashboard.Panel> {
  const { title, description = '', width = 12, unit = 'short', units = {}, noValueText } = panel;
  const builder = PANEL_FACTORIES[panel.kind]();
  builder.id(id).title(title).description(description).span(width).unit(unit);
  builder.noValue(noValueText ?? '–');
  builder
    .datasource('sql' in panel.query ? CLICKHOUSE : PROMETHEUS)
    .withTarget(createTarget(panel));
  // With the panel's unit, the user id 12345 would be displayed as 12.3 K.
  builder.overrideByFieldType('string', [{ id: 'unit', value: 'string' }]);
  if (panel.height) builder.height(panel.height);
  for (const [column, value] of Object.entries(units)) {
    builder.overrideByName(column, [{ id: 'unit', value }]);
  }
  return builder;
}
