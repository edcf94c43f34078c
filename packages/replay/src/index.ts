// The `spanglass/testing` entry. Importing it instruments the SDKs.
import { instrumentSdks } from './instrument-sdks.ts';

instrumentSdks();

export {
  type Call,
  type Case,
  CaseError,
  type CaseStep,
  type Conditions,
} from '@spanglass/analysis/cases';
export { loadCase } from './load-case.ts';
export { assertPasses, type CaseMatchers, matchers } from './matchers.ts';
export type { Departure } from './step-matcher.ts';
export { PromptfooProvider } from './promptfoo-provider.ts';
export { replay } from './replay.ts';
export { ReplayError, type ReplayOptions } from './replay-options.ts';
export type { ReplayedRun } from './replayed-run.ts';
