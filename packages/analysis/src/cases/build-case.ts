import { isObject } from '@spanglass/protocols';
import { createPrivacyFilter, parseJsonText, type RedactionPattern } from '@spanglass/redaction';
import { Attr } from '@spanglass/semconv';
import { type Case, CASE_FORMAT, type CaseStep, isModelStep } from './case.ts';
import { describeLimitations, describeOmittedBudgets } from './case-notes.ts';
import { type ConditionVerdict, evaluateConditions, type RunBehavior } from './conditions.ts';
import { findIdentities } from './find-identities.ts';
import { proposeConditions } from './propose-conditions.ts';
import { computeTotals, getCalls, UNKNOWN_TOTALS } from './recorded-behavior.ts';
import { buildRecording, findUntracedTools } from './recorded-steps.ts';
import { requireContent } from './require-content.ts';
import {
  getInputMessages,
  getMessageText,
  parseJsonOrText,
  type SourceSpan,
} from './source-span.ts';
import { findMaskedKinds, Pseudonymizer } from './pseudonymizer.ts';

export interface SourceRun {
  runId: string;
  rootSpanId: string | null;
  startedAt: string;
  outcome: string;
  agent: string | null;
  agentVersion: string | null;
  userId: string | null;
  conversationId: string | null;
  taskId: string | null;
  /** Some of its spans are missing from the store. */
  partial: boolean;
}

export interface CaseOptions {
  /** The configured redaction patterns. */
  patterns?: RedactionPattern[] | undefined;
  /** Additional strings to replace with pseudonyms, such as names. */
  replace?: readonly string[] | undefined;
}

export interface BuiltCase {
  case: Case;
  /** The number of replaced values, by kind. */
  replaced: Record<string, number>;
  /** The proposed conditions that the recorded run does not meet. */
  unmet: ConditionVerdict[];
  /** Limitations of the case, shown to the user who reviews it. */
  notes: string[];
}

/** Returns the root agent's input, or else the last user message of the first model call. */
function extractInput(
  run: SourceRun,
  spans: readonly SourceSpan[],
): Pick<Case, 'input' | 'history'> {
  const root = spans.find(({ spanId, kind }) => spanId === run.rootSpanId && kind === 'agent');
  const rootMessage = root && getInputMessages(root).findLast(({ role }) => role === 'user');
  if (rootMessage) {
    const parsed = parseJsonText(getMessageText(rootMessage));
    return { input: isObject(parsed) ? parsed : getMessageText(rootMessage) };
  }
  const firstModelSpan = spans.find(
    (span) => span.kind === 'model' && getInputMessages(span).length > 0,
  );
  const messages = (firstModelSpan ? getInputMessages(firstModelSpan) : [])
    .map((message) => ({ role: String(message.role), content: getMessageText(message) }))
    .filter(({ role, content }) => content && (role === 'user' || role === 'assistant'));
  const lastUserIndex = messages.findLastIndex(({ role }) => role === 'user');
  return {
    input: messages[lastUserIndex]?.content,
    history: lastUserIndex > 0 ? messages.slice(0, lastUserIndex) : undefined,
  };
}

/** Applies `transform` to the content fields of `step`. Names and usage stay unchanged. */
function mapContent(step: CaseStep, transform: <Value>(value: Value) => Value): CaseStep {
  const error = step.error && { ...step.error, message: transform(step.error.message) };
  if (!isModelStep(step))
    return { ...step, arguments: transform(step.arguments), result: transform(step.result), error };
  const toolCalls = step.toolCalls?.map((call) => ({
    ...call,
    arguments: transform(call.arguments),
  }));
  return { ...step, text: transform(step.text), toolCalls, error };
}

function getPolicyVersions(spans: readonly SourceSpan[]): Record<string, string> | undefined {
  const policies = spans.flatMap(({ attributes }) => {
    const version = attributes[Attr.guardrailPolicyVersion];
    return version ? [[attributes[Attr.guardrailName] ?? '', version] as const] : [];
  });
  return policies.length > 0 ? Object.fromEntries(policies) : undefined;
}

/** Builds a case from a stored run. `spans` must include content and be sorted by start time. */
export function buildCase(
  run: SourceRun,
  spans: readonly SourceSpan[],
  { patterns, replace = [] }: CaseOptions = {},
): BuiltCase {
  const { steps: recordedSteps, replayedSpans } = buildRecording(spans, run.agent);
  requireContent(replayedSpans);

  const pseudonymizer = new Pseudonymizer();
  for (const text of replace) pseudonymizer.addIdentity('NAME', text, true);
  const ids = { userId: run.userId, conversationId: run.conversationId, taskId: run.taskId };
  for (const [key, id] of Object.entries(ids))
    if (id) pseudonymizer.addIdentity(key.slice(0, -2).toUpperCase(), id);
  // The case omits prompts, but only a prompt may identify a value as a name or an id.
  for (const text of new Set(
    spans.flatMap(({ content = [] }) => content.map(({ value }) => value)),
  ))
    findIdentities(parseJsonOrText(text), (kind, value) => pseudonymizer.addIdentity(kind, value));
  // Redact again, because the rules or `patterns` may be newer than the run.
  const privacy = createPrivacyFilter({ patterns });
  const pseudonymize = <Value>(value: Value): Value =>
    value === undefined
      ? value
      : (pseudonymizer.pseudonymize(
          JSON.parse(privacy.redactAttribute('', JSON.stringify(value))),
        ) as Value);

  const { input, history } = extractInput(run, replayedSpans);
  const inputFields = {
    input: pseudonymize(input),
    history: history?.map(({ role, content }) => ({ role, content: pseudonymize(content) })),
    ids: Object.values(ids).some(Boolean)
      ? Object.fromEntries(
          Object.entries(ids).flatMap(([key, id]) =>
            id ? [[key, pseudonymizer.pseudonymize(id, true)]] : [],
          ),
        )
      : undefined,
  };
  const steps = recordedSteps.map((recordedStep): CaseStep => {
    const step = mapContent(recordedStep, pseudonymize);
    if (isModelStep(recordedStep)) return step;
    const output = JSON.stringify([recordedStep.result, recordedStep.error?.message]);
    const masked = findMaskedKinds(privacy.redactAttribute('', output));
    return masked.length > 0 ? { ...step, masked } : step;
  });
  const runTotals = run.partial ? UNKNOWN_TOTALS : computeTotals(steps.filter(isModelStep));
  const { tokens, ...totals } = runTotals;
  const { outcome } = run;
  const behavior: RunBehavior = {
    outcome,
    answer: undefined,
    calls: getCalls(steps),
    tokens,
    ...totals,
  };
  const untracedToolNames = findUntracedTools(replayedSpans);
  const caseData: Case = {
    spanglassCase: CASE_FORMAT,
    ...inputFields,
    expect: proposeConditions(behavior),
    recorded: {
      run: run.runId,
      date: run.startedAt.slice(0, 10),
      agent: run.agent ?? undefined,
      version: run.agentVersion ?? undefined,
      outcome,
      policies: getPolicyVersions(replayedSpans),
      ...totals,
    },
    untracedTools: untracedToolNames.length > 0 ? untracedToolNames : undefined,
    steps,
  };
  const nestedModelCallCount =
    spans.filter((span) => span.counted).length - steps.filter(isModelStep).length;
  return {
    case: caseData,
    replaced: Object.fromEntries(pseudonymizer.countsByKind),
    unmet: evaluateConditions(behavior, caseData.expect).filter(({ pass }) => !pass),
    notes: [
      ...describeOmittedBudgets(run.partial, runTotals),
      ...describeLimitations(caseData, nestedModelCallCount, pseudonymizer.hasMergedValues),
    ],
  };
}
