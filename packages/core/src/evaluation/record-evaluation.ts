import { asNumber, omitUndefined } from '@spanglass/protocols';
import { Attr, EventName, Metric } from '@spanglass/semconv';
import {
  resolveRun,
  toRunAttributes,
  toTraceContext,
  type RunReference,
} from '../agents/run-reference.ts';
import { describeError, classifyError } from '../runtime/failure.ts';
import { emitEvent } from '../runtime/providers.ts';
import { pickMetricAttributes, recordMetric } from '../runtime/record-metric.ts';
import { getPolicy } from '../runtime/settings.ts';
import { asLabel } from '../runtime/attribute-values.ts';
import { runSafely } from '../runtime/warnings.ts';

/**
 * The source of a score: a user rating, user behavior, a code check, a model, or a human review.
 */
export type EvaluationSource = 'user' | 'signal' | 'check' | 'model' | 'review';

export interface Evaluation {
  /** The run or its id. The default is the active run. */
  run?: RunReference | string | undefined;
  name: string;
  source: EvaluationSource;
  /** From 0 to 1. */
  score?: number | undefined;
  label?: string | undefined;
  /** Exported only with content capture on. */
  explanation?: string | undefined;
  /** The error that prevented the evaluator from producing a score. */
  error?: unknown;
}

export const EVALUATION_SCORE_KEYS: readonly string[] = [
  Attr.evaluationName,
  Attr.evaluationSource,
  Attr.agentName,
  Attr.agentVersion,
  Attr.feature,
];
export const EVALUATION_COUNT_KEYS: readonly string[] = [
  ...EVALUATION_SCORE_KEYS,
  Attr.evaluationLabel,
];

/** Emits one `gen_ai.evaluation.result` event and records its metrics. Never throws. */
export function recordEvaluation(evaluation: Evaluation): void {
  runSafely(() => {
    const { explanation, error } = evaluation;
    const run = resolveRun(evaluation.run);
    const score = asNumber(evaluation.score);
    const { isContentEnabled: content, privacy } = getPolicy();
    const capturesExplanation = content && explanation && !run.userIdDropped;
    const capturedExplanation = capturesExplanation ? privacy.captureText(explanation) : undefined;
    const attributes = omitUndefined({
      ...toRunAttributes(run),
      ...(error !== undefined && describeError(classifyError(error)).attributes),
      [Attr.evaluationName]: asLabel(evaluation.name),
      [Attr.evaluationSource]: evaluation.source,
      [Attr.evaluationScore]: score,
      [Attr.evaluationLabel]: asLabel(evaluation.label),
      [Attr.evaluationExplanation]: capturedExplanation?.text,
      [Attr.contentTruncated]: capturedExplanation?.truncated || undefined,
    });
    emitEvent(EventName.evaluation, attributes, toTraceContext(run), performance.now());
    recordMetric(Metric.evaluations, 1, pickMetricAttributes(attributes, EVALUATION_COUNT_KEYS));
    recordMetric(
      Metric.evaluationScore,
      score,
      pickMetricAttributes(attributes, EVALUATION_SCORE_KEYS),
    );
  });
}
