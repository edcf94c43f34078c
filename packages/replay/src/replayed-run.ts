import type { Attributes } from '@opentelemetry/api';
import {
  type CallUsage,
  type Case,
  computeTotals,
  isModelStep,
  type ModelStep,
  type RunBehavior,
  type Totals,
} from '@spanglass/analysis/cases';
import { classifyError } from '@spanglass/core';
import { asNumber } from '@spanglass/protocols';
import { Attr, MODEL_OPERATIONS } from '@spanglass/semconv';
import type { Departure } from './step-matcher.ts';
import type { ReplaySession } from './replay-session.ts';

/** The result of `replay()`. A token or cost total is `undefined` if it is unknown. */
export interface ReplayedRun<Answer = unknown> extends RunBehavior, Totals {
  case: Case;
  /** The return value of the callback, or `undefined` if it threw. */
  answer: Answer | undefined;
  /** The error that the callback threw, if any. */
  error: unknown;
  /** The differences between the calls and the recorded steps. */
  departures: Departure[];
  /** The models, prompts, tool definitions and policies that differ from the recording. */
  changes: string[];
  /** The steps that returned a replacement for a redacted value, on which the code may branch. */
  maskedResults: string[];
}

export type Settlement<Answer> = { answer: Answer } | { error: unknown };

/** A recorded response keeps its recorded usage and cost, regardless of the configured prices. */
function getCallUsage(span: Attributes, step: ModelStep | undefined): CallUsage {
  const costUsd = asNumber(span[Attr.cost]);
  if (step) {
    const recorded = step.model === span[Attr.requestModel] ? step.costUsd : undefined;
    return { ...step, costUsd: step.usage ? (recorded ?? costUsd) : recorded };
  }
  const operation = span[Attr.operationName] as ModelStep['operation'];
  const input = asNumber(span[Attr.inputTokens]);
  const output = operation === 'embeddings' ? 0 : asNumber(span[Attr.outputTokens]);
  return {
    operation,
    usage: input === undefined || output === undefined ? undefined : { input, output },
    costUsd,
    error: { status: asNumber(span[Attr.httpStatus]) },
  };
}

function findChanges(spans: Attributes[], { steps, recorded }: Case): string[] {
  const modelSteps = steps.filter(isModelStep);
  const findUnrecordedValues = (key: string, field: keyof ModelStep): string[] => {
    const recordedValues = new Set<unknown>(modelSteps.map((step) => step[field]));
    return spans.flatMap((span) =>
      span[key] && !recordedValues.has(span[key]) ? (span[key] as string) : [],
    );
  };
  const policies = spans.flatMap((span) => {
    const [name, version] = [span[Attr.guardrailName], span[Attr.guardrailPolicyVersion]] as [
      string,
      string?,
    ];
    return version && version !== recorded?.policies?.[name]
      ? `the policy of "${name}" is now ${version}`
      : [];
  });
  return [
    ...new Set([
      ...findUnrecordedValues(Attr.requestModel, 'model').map(
        (model) => `the model is now "${model}"`,
      ),
      ...findUnrecordedValues(Attr.systemHash, 'promptHash').map(() => 'the system prompt differs'),
      ...findUnrecordedValues(Attr.toolsHash, 'toolsHash').map(() => 'the tool definitions differ'),
      ...policies,
    ]),
  ];
}

/** Prefers the outcome on the root span, since the calling code may catch the agent's error. */
function getOutcome(spans: Attributes[], settlement: Settlement<unknown>): string {
  const outcomes = spans
    .filter((span) => span[Attr.runRoot])
    .map((span) => span[Attr.runOutcome] as string);
  const rootOutcome = outcomes.find((outcome) => outcome !== 'ok');
  if (rootOutcome || !('error' in settlement)) return rootOutcome ?? 'ok';
  const { kind } = classifyError(settlement.error);
  return kind === 'cancelled' || kind === 'paused' ? kind : 'failed';
}

export function buildReplayedRun<Answer>(
  recording: Case,
  { spanCollector, calls, stepMatcher, modelSteps }: ReplaySession,
  settlement: Settlement<Answer>,
): ReplayedRun<Answer> {
  const spans = [...spanCollector.spans.values()];
  const modelCalls = [...spanCollector.spans]
    .filter(([, span]) => MODEL_OPERATIONS.includes(span[Attr.operationName] as string))
    .map(([span, attributes]) => getCallUsage(attributes, modelSteps.get(span)));
  return {
    case: recording,
    outcome: spanCollector.openSpans.size > 0 ? 'unfinished' : getOutcome(spans, settlement),
    answer: undefined,
    error: undefined,
    ...settlement,
    calls: [...calls],
    ...computeTotals(modelCalls),
    departures: [...stepMatcher.departures, ...stepMatcher.getUnusedStepDepartures()],
    maskedResults: [...stepMatcher.maskedResults],
    changes: findChanges(spans, recording),
  };
}
