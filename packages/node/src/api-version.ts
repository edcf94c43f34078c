import Module from 'node:module';
import { dirname } from 'node:path';
import util from 'node:util';
import { findPackageDirectory } from '@spanglass/core';
import { tryRead } from '@spanglass/protocols';
import { readManifest } from './manifest.ts';

const API_PACKAGE_NAME = '@opentelemetry/api';

/**
 * Returns the version of the API copy two frames up the stack. `registerGlobal()` rejects a provider
 * unless the registry's version equals its own, and passes no argument that identifies it. Without
 * this lookup, an application with another copy of the API (under pnpm or `npx spanglass run`) cannot
 * register its SDK. A copy inside a bundle is assumed to have the installed version.
 */
export function getCallingApiVersion(): string | undefined {
  const scriptName = util.getCallSites(3)[2]?.scriptName;
  const callerManifest = readManifest(
    tryRead(() => dirname(Module.findPackageJSON('.', scriptName)!)),
  );
  return (
    (callerManifest.name === API_PACKAGE_NAME && callerManifest.version) ||
    readManifest(findPackageDirectory(API_PACKAGE_NAME)).version
  );
}
