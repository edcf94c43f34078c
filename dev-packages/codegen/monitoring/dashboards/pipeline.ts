import { buildTotalQuery } from '../alerts/counter-rules.ts';
import { DROPPED, getLabelName, QUEUE_UTILIZATION, SERVICE } from '../series-names.ts';
import type { DashboardDefinition, Panel } from './panel.ts';

/** Creates two panels for a counter: its totals in the time range, and its time series. */
function createCounterPanels(
  title: string,
  description: string,
  [name, groupLabel, labelMatcher]: [
    name: Parameters<typeof buildTotalQuery>[0],
    by: string[],
    where?: string,
  ],
): Panel[] {
  const legend = groupLabel.map((key) => `{{${key}}}`).join(' ');
  const buildQuery = (duration: string) => ({
    promql: buildTotalQuery(name, groupLabel, { duration, where: labelMatcher }),
    legend,
  });
  const noValueText = 'None';
  return [
    { title, description, kind: 'stat', height: 9, query: buildQuery('$__range'), noValueText },
    { title: `${title} over time`, kind: 'bars', query: buildQuery('$__interval'), noValueText },
  ];
}

export const PIPELINE_DASHBOARD: DashboardDefinition = {
  title: 'Pipeline',
  refresh: '1m',
  panels: [
    {
      title: 'Collectors reachable',
      kind: 'stat',
      description: 'Below 100%, the other panels are missing data.',
      query: { promql: 'avg(up{job="collector"})', legend: 'Reachable' },
      unit: 'percentunit',
    },
    {
      title: 'Alerts firing',
      kind: 'stat',
      query: {
        promql: 'count by (alertname) (ALERTS{alertstate="firing", severity!=""})',
        legend: '{{alertname}}',
      },
      noValueText: 'None',
    },
    ...createCounterPanels(
      'Accepted',
      'Items that the OTLP receiver accepted or refused. Senders retry refused items.',
      ['collector_items', ['item', 'fate'], 'fate=~"accepted|refused", receiver="otlp"'],
    ),
    ...createCounterPanels(
      'Sampled',
      'Sampling decisions per trace. An unsampled trace is counted after the decision wait.',
      ['collector_items', ['fate'], 'fate=~"sampled|not_sampled"'],
    ),
    ...createCounterPanels('Sent', 'Items that each exporter delivered.', [
      'collector_items',
      ['exporter', 'item'],
      'fate="sent"',
    ]),
    {
      title: 'Queued',
      kind: 'lines',
      description: "The utilization of each exporter's persistent queue.",
      query: { promql: QUEUE_UTILIZATION, legend: '{{exporter}} {{data_type}} {{instance}}' },
      unit: 'percentunit',
    },
    {
      title: 'Evicted from the sampler',
      kind: 'lines',
      description: 'Traces evicted before a sampling decision, since each Collector started.',
      query: { promql: 'clamp_min(spanglass:sampler_evicted_traces, 0)', legend: '{{instance}}' },
    },
    ...createCounterPanels(
      'Dropped',
      'Items that a backend rejected, or that exceeded the queue capacity.',
      ['collector_items', ['exporter', 'item', 'fate'], DROPPED],
    ),
    ...createCounterPanels(
      'Dropped by services',
      'Items that services dropped before export to the Collector.',
      ['sender_drops', [SERVICE, getLabelName('signal'), getLabelName('dropReason')]],
    ),
  ],
};
