import Module from 'node:module';
import { enabledInstrumentors, getNodeVersionError } from '@spanglass/core';
import { createInstrumentations } from '@spanglass/node/instrumentations';
import { tryRead } from '@spanglass/protocols';

/** Patches the SDKs that are loaded now or later, without configuring an exporter. */
export function instrumentSdks(): void {
  // Without the patches, a replay could not intercept tool calls.
  const versionError = getNodeVersionError();
  if (versionError) throw new Error(versionError);
  // Jest has its own module loader and throws on `registerHooks()`, so tests call `instrument()`.
  const hooks = tryRead(() => Module.registerHooks({}));
  hooks?.deregister();
  for (const instrumentation of createInstrumentations()) {
    const { shortName, instrumentor } = instrumentation;
    if (!hooks && !instrumentor.listen) continue;
    // This suppresses the load-order warning for an SDK that the test imported first.
    enabledInstrumentors.add(shortName);
    if (hooks) instrumentation.enable();
    else instrumentor.listen?.();
  }
}
