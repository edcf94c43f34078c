import { DROPPED, getLabelName, QUEUE_UTILIZATION, SERVICE } from '../series-names.ts';
import { type Alert, NUMBER, PERCENT, RECENT_WINDOW, formatLabelTemplate } from './alert.ts';
import { buildTotalQuery } from './counter-rules.ts';
import type { Settings } from './settings.ts';

const EVICTED = 'spanglass:sampler_evicted_traces';

export const createPipelineAlerts = ({ pipeline }: Settings): Alert[] => [
  {
    name: 'CollectorDropsData',
    severity: 'critical',
    conditions: [
      buildTotalQuery('collector_items', ['instance', 'exporter', 'fate', 'item'], {
        duration: RECENT_WINDOW,
        where: DROPPED,
      }),
    ],
    summary: `${formatLabelTemplate('instance')} dropped ${NUMBER} {{ or $labels.item "metric_points" }}: ${formatLabelTemplate('fate')}{{ with $labels.exporter }} for {{ . }}{{ end }}`,
  },
  {
    name: 'SenderDropsData',
    severity: 'critical',
    conditions: [
      buildTotalQuery(
        'sender_drops',
        [SERVICE, getLabelName('signal'), getLabelName('dropReason')],
        { duration: RECENT_WINDOW },
      ),
    ],
    summary: `${formatLabelTemplate(SERVICE)} dropped ${NUMBER} items of ${formatLabelTemplate(getLabelName('signal'))}: ${formatLabelTemplate(getLabelName('dropReason'))}`,
  },
  {
    name: 'SamplerEvictsTraces',
    severity: 'critical',
    // This is the difference of two counters, so one scrape can be off by the in-flight traces.
    conditions: [
      `min_over_time(${EVICTED}[2m])\n- clamp_min(max_over_time(${EVICTED}[2m] offset ${RECENT_WINDOW}) or 0 * ${EVICTED}, 0)\n> 0`,
    ],
    for: '1m',
    summary: `${formatLabelTemplate('instance')} evicted ${NUMBER} traces before their sampling decision`,
  },
  {
    name: 'QueueNearlyFull',
    severity: 'critical',
    conditions: [`${QUEUE_UTILIZATION} > ${pipeline.queuePercent} / 100`],
    summary: `The queue of ${formatLabelTemplate('data_type')} for ${formatLabelTemplate('exporter')} on ${formatLabelTemplate('instance')} is ${PERCENT} full`,
  },
  {
    name: 'CollectorDown',
    severity: 'critical',
    for: '5m',
    conditions: ['up{job="collector"} == 0'],
    summary: `Prometheus cannot reach ${formatLabelTemplate('instance')}, so other alerts receive no new data`,
  },
];
