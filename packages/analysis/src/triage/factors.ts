// Extracts the attributes of a run that pattern detection tests.
import type { Step, StepSequence } from './evidence.ts';
import type { Factor } from './result.ts';

export interface FactorValue {
  factor: Factor;
  subject: string | null;
  field: string | null;
  value: string;
  step?: Step;
}

/** A run's value for each factor that it has, by the factor's key. */
export type FactorProfile = Map<string, FactorValue>;

function parseArgumentHashes({ argumentHashes }: Step): [string, unknown][] {
  try {
    return argumentHashes ? Object.entries(JSON.parse(argumentHashes)) : [];
  } catch {
    // The attribute is unvalidated, so it may not be JSON.
    return [];
  }
}

/**
 * Takes one value per factor, because long runs would otherwise be overrepresented in every value.
 * The value comes from `causalStep`, or else from the first step that has the factor.
 */
export function buildFactorProfile(run: StepSequence, causalStep?: Step): FactorProfile {
  const profile: FactorProfile = new Map();
  function addFactor(
    factor: Factor,
    value: unknown,
    step?: Step,
    field: string | null = null,
  ): void {
    if (typeof value !== 'string') return;
    const subject = step?.name ?? null;
    const key = `${factor}\n${subject}\n${field}`;
    if (!profile.has(key)) profile.set(key, { factor, subject, field, value, step });
  }
  addFactor('agent_version', run.agentVersion);
  addFactor('user', run.userId);
  addFactor('feature', run.feature);
  addFactor('service', run.service);
  addFactor('input', run.inputHash);
  addFactor('answering_model', run.steps.find((step) => step.answeringModel)?.answeringModel);
  const visitedNames = new Set<string>();
  for (const step of causalStep?.kind === 'tool' ? [causalStep, ...run.steps] : run.steps) {
    if (step.kind === 'model') {
      if (visitedNames.has(step.name)) continue;
      if (step.answeringModel) visitedNames.add(step.name);
      addFactor('answering_model', step.answeringModel, step);
      addFactor('prompt_version', step.version, step);
      addFactor('tools_version', step.toolsHash, step);
    } else if (step.kind === 'guardrail') {
      addFactor('policy_version', step.version, step);
    } else if (!visitedNames.has(step.name)) {
      visitedNames.add(step.name);
      const fields = parseArgumentHashes(step);
      for (const [field, hash] of fields) addFactor('argument', hash, step, field);
      if (fields.length === 0) addFactor('argument', step.argumentsHash, step);
    }
  }
  return profile;
}
