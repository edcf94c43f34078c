// Warnings for an SDK that would otherwise be untraced, or traced twice, without notice.
import { getPinnedProviders } from '../runtime/providers.ts';
import { warnOnce } from '../runtime/warnings.ts';

export function warnMissingPatchTarget(packageName: string): void {
  warnOnce(
    `patch-target ${packageName}`,
    `This version of ${packageName} lacks a method that Spanglass hooks, so some of its calls are not traced. Upgrade spanglass, or use a version from its support table.`,
  );
}

export function warnEarlyLoad(packageName: string): void {
  warnOnce(
    `early ${packageName}`,
    `${packageName} was loaded before Spanglass was registered. It is traced from now on, but earlier calls and copies of it inside other packages may be missed. Start Node with --import spanglass/register, or --import the file that sets up Spanglass.`,
  );
}

export function warnConflictingInstrumentation(instrumentor: string): void {
  // Only `register()` pins providers, and only its export pipeline removes duplicate usage.
  const detail = getPinnedProviders()
    ? `each call may have two spans. Spanglass removes the duplicate usage from its own export, but not from telemetry that is exported separately. Remove that instrumentation, or disable Spanglass's with register({ disabledInstrumentations: ['${instrumentor}'] }).`
    : 'its calls and tokens may be counted twice. Remove one of the two instrumentations.';
  warnOnce(
    `conflict ${instrumentor}`,
    `Another instrumentation also wraps the ${instrumentor} SDK, so ${detail}`,
  );
}

export function warnHooksUnavailable(): void {
  warnOnce(
    'hooks',
    'Module hooks cannot be set in this runtime. Pass each SDK client to instrument() instead.',
  );
}
