import {
  buildExactMatchRegex,
  getLabelName,
  MODEL,
  NEW_FEATURE,
  PROVIDER,
  SERVICE,
} from '../series-names.ts';
import { INTERCEPTING_DECISIONS } from '../status-groups.ts';
import {
  MODEL_TEMPLATE,
  type Alert,
  AGENT_TEMPLATE,
  buildBucketMatcher,
  INF_BUCKET,
  NUMBER,
  PERCENT,
  formatLabelTemplate,
} from './alert.ts';
import { BY_AGENT, buildHasHistoryQuery, buildTotalQuery, type Window } from './counter-rules.ts';
import type { Settings } from './settings.ts';

function createHallucinationAlerts({
  hallucination: { checks, score, pileUp },
}: Settings): Alert[] {
  const check = getLabelName('evaluationName');
  // The window exceeds a day, so that each alert is still firing when the next digest is sent.
  const buildScoreCountQuery = (bucket: string): string =>
    buildTotalQuery('scores', [...BY_AGENT, check], {
      duration: '1d15m',
      where: `${check}=~${buildExactMatchRegex(checks)}, ${bucket}`,
    });
  const highScoreCount = `${buildScoreCountQuery(INF_BUCKET)}\n- ${buildScoreCountQuery(buildBucketMatcher(score))}`;
  const commonFields = {
    topic: 'hallucination',
    isLongRange: true,
    summary: `Answers of ${AGENT_TEMPLATE} with a ${formatLabelTemplate(check)} score above ${score} in the last day: ${NUMBER}`,
  } as const;
  return [
    {
      ...commonFields,
      name: 'Hallucination',
      severity: 'info',
      conditions: [`${highScoreCount} > 0`],
    },
    {
      ...commonFields,
      name: 'HallucinationsPileUp',
      severity: 'warning',
      conditions: [`${highScoreCount} >= ${pileUp}`],
    },
  ];
}

function createModelDriftAlert(): Alert {
  const responseModelLabel = getLabelName('responseModel');
  const requestLabels = [SERVICE, PROVIDER, MODEL];
  const buildResponseCountQuery = (window: Window): string =>
    buildTotalQuery('model_calls', [...requestLabels, responseModelLabel], {
      ...window,
      where: `${responseModelLabel}!=""`,
    });
  const joinLabels = requestLabels.join(', ');
  return {
    name: 'ModelDrift',
    severity: 'info',
    isLongRange: true,
    conditions: [
      `${buildResponseCountQuery({ duration: '1h' })}\nunless ${buildResponseCountQuery({ duration: '7d', offset: '1h' })}\nand on (${joinLabels}) count by (${joinLabels}) (${buildResponseCountQuery({ duration: '7d' })}) > 1`,
    ],
    summary: `${formatLabelTemplate(responseModelLabel)} is a new response model for ${MODEL_TEMPLATE}`,
  };
}

function createGuardrailAlerts({ guardrails, minimum }: Settings): Alert[] {
  const name = getLabelName('guardrailName');
  const groupLabels = [...BY_AGENT, name];
  const [currentWindow, baselineWindow] = [{ duration: '30m' }, { duration: '7d', offset: '30m' }];
  const buildDecisionCountQuery = (window: Window): string =>
    buildTotalQuery('guardrail_decisions', groupLabels, window);
  const buildInterceptionCountQuery = (window: Window): string =>
    buildTotalQuery('guardrail_decisions', groupLabels, {
      ...window,
      where: `${getLabelName('guardrailDecision')}=~${buildExactMatchRegex(INTERCEPTING_DECISIONS)}`,
    });
  const baselineRate = `(${buildInterceptionCountQuery(baselineWindow)} or 0 * ${buildDecisionCountQuery(baselineWindow)}) / (${buildDecisionCountQuery(baselineWindow)} >= ${minimum.traffic})`;
  // A guardrail outside any agent is compared with all runs of its service.
  const buildTrafficJoin = (window: Window): string =>
    `on (${BY_AGENT.join(', ')}) group_left () (${buildTotalQuery('agent_calls', BY_AGENT, window)} or ${buildTotalQuery('runs', [SERVICE, NEW_FEATURE], window)})`;
  const previousDay = { duration: '1d', offset: '30m' };

  return [
    {
      name: 'GuardrailJump',
      severity: 'warning',
      isLongRange: true,
      conditions: [
        `(${buildInterceptionCountQuery(currentWindow)} >= ${minimum.affected})\n/ (${buildDecisionCountQuery(currentWindow)} >= ${minimum.traffic})\n> ${guardrails.jumpMinimumPercent} / 100\n> ${guardrails.jumpFactor} * ${baselineRate}`,
        buildHasHistoryQuery('guardrail_decisions', groupLabels, minimum.historyDays),
      ],
      summary: `${formatLabelTemplate(name)} intercepts ${PERCENT} in ${AGENT_TEMPLATE}, above its baseline rate`,
    },
    {
      name: 'GuardrailSilent',
      severity: 'warning',
      isLongRange: true,
      conditions: [
        `(${buildDecisionCountQuery(previousDay)} >= ${minimum.traffic})\n/ ${buildTrafficJoin(previousDay)}\n* ${buildTrafficJoin(currentWindow)}\n>= ${minimum.traffic}\nunless ${buildDecisionCountQuery(currentWindow)}`,
      ],
      summary: `${formatLabelTemplate(name)} made no decision in ${AGENT_TEMPLATE}, where about ${NUMBER} were expected`,
    },
  ];
}

export const createQualityAlerts = (settings: Settings): Alert[] => [
  ...createHallucinationAlerts(settings),
  createModelDriftAlert(),
  ...createGuardrailAlerts(settings),
];
