import type { Case, CaseStep, Conditions } from '@spanglass/analysis/cases';

export const createCase = (steps: CaseStep[], expect: Conditions = { outcome: 'ok' }): Case => ({
  spanglassCase: 1,
  input: 'Where is my order?',
  expect,
  steps,
});

export const HELLO_STEP: CaseStep = {
  model: 'scripted',
  text: 'Hello',
  usage: { input: 2400, output: 500 },
  costUsd: 0.0034,
};
