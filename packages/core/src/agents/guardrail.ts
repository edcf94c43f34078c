import { context as contextApi, type Context } from '@opentelemetry/api';
import { isObject } from '@spanglass/protocols';
import { Attr, type GuardrailDecision, Metric } from '@spanglass/semconv';
import { getRunContext, type Operation } from '../runtime/operation.ts';
import { recordMetric } from '../runtime/record-metric.ts';
import { getPolicy } from '../runtime/settings.ts';
import { asLabel } from '../runtime/attribute-values.ts';
import { runSafely, warnOnce } from '../runtime/warnings.ts';
import { type ResultListener, traceCalls } from './observe-result.ts';
import { startStep, pickStepMetricAttributes } from './step.ts';

/** A guardrail's decision. The optional `reason` is exported only with content capture on. */
export type GuardrailVerdict = GuardrailDecision | { decision: GuardrailDecision; reason?: string };

/** Options of `guardrail()`. */
export interface GuardrailOptions<Result = never> {
  /** The version of the policy, recorded on the span and the decision metric. None by default. */
  policyVersion?: string;
  /** Converts the function's result to a verdict. By default, the result must be a verdict. */
  decide?: (result: Result) => GuardrailVerdict;
}

const DECISIONS: unknown[] = ['allowed', 'blocked', 'quarantined'];
const DECISION_KEYS = [Attr.guardrailName, Attr.guardrailPolicyVersion, Attr.guardrailDecision];

function recordVerdict(operation: Operation, verdict: unknown): void {
  const { attributes } = operation;
  if (attributes[Attr.guardrailDecision]) return;
  const { decision, reason } = isObject(verdict)
    ? verdict
    : { decision: verdict, reason: undefined };
  if (!DECISIONS.includes(decision)) {
    // A boolean could mean "safe" or "triggered", and a wrong guess would invert the rates.
    warnOnce(
      'guardrail-verdict',
      `Guardrail "${String(attributes[Attr.guardrailName])}" did not return a decision. Return 'allowed', 'blocked' or 'quarantined', or pass a decide option.`,
    );
    return;
  }
  attributes[Attr.guardrailDecision] = decision as GuardrailDecision;
  recordMetric(Metric.guardrailDecisions, 1, pickStepMetricAttributes(attributes, DECISION_KEYS));
  if (typeof reason === 'string' && operation.capturesContent)
    operation.captureContent(Attr.guardrailReason, getPolicy().privacy.captureText(reason));
}

export function startGuardrail(
  guardrailName: string,
  { policyVersion, decide }: GuardrailOptions = {},
  parent: Context = contextApi.active(),
): ResultListener | undefined {
  const name = asLabel(guardrailName) ?? 'guardrail';
  const parentOperation = getRunContext(parent)?.operation;
  // `guardrail()` inside a framework guardrail of the same name reuses its span and decision.
  if (parentOperation?.attributes[Attr.guardrailName] === name && !parentOperation.ended) {
    parentOperation.attributes[Attr.guardrailPolicyVersion] ??= asLabel(policyVersion);
    const onReturn = (result: unknown): void => {
      if (decide) runSafely(() => recordVerdict(parentOperation, decide(result as never)));
    };
    return { operation: parentOperation, onReturn: onReturn, onOpaqueReturn() {}, onFailure() {} };
  }
  return startStep(() => {
    return {
      name: `guardrail ${name}`,
      attributes: {
        [Attr.operationName]: 'guardrail',
        [Attr.guardrailName]: name,
        [Attr.guardrailPolicyVersion]: asLabel(policyVersion),
      },
      parent,
      duration: { metric: Metric.operationDuration, keys: [Attr.guardrailName] },
      recordResult: (operation, result) =>
        recordVerdict(operation, decide ? decide(result as never) : result),
    };
  });
}

/** Wraps `fn` so that each call records a guardrail decision. The wrapper has the type of `fn`. */
export function guardrail<Fn extends (...parameters: never[]) => unknown>(
  name: string,
  fn: Fn,
  options: GuardrailOptions<Awaited<ReturnType<Fn>>> = {},
): Fn {
  return traceCalls(fn, () => startGuardrail(name, options));
}
