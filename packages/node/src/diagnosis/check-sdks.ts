// Loads each installed copy of each SDK through the real hooks, and reports whether it was patched.
import { existsSync, globSync, realpathSync } from 'node:fs';
import { join, relative } from 'node:path';
import { pathToFileURL } from 'node:url';
import {
  enabledInstrumentors,
  type Instrumentor,
  onModuleLoad,
  findPackageCopies,
  type SdkFinding,
} from '@spanglass/core';
import { tryRead } from '@spanglass/protocols';
import satisfies from 'semver/functions/satisfies.js';
import valid from 'semver/functions/valid.js';
import { readManifest } from '../manifest.ts';

/** Where npm and pnpm install a transitive dependency. */
const NESTED_MODULES_GLOB = 'node_modules/{*,@*/*,.pnpm/*}/node_modules';

function findInstalledCopies(packageName: string): string[] {
  const nestedPaths = globSync(`${NESTED_MODULES_GLOB}/${packageName}`).map((path) =>
    tryRead(() => realpathSync(path)),
  );
  return [...new Set([...findPackageCopies(packageName), ...nestedPaths])].filter(
    (path) => path !== undefined,
  );
}

function isSupportedVersion(version?: string, range?: string): boolean | undefined {
  if (!version || !range || !valid(version)) return undefined;
  return satisfies(version, range, { includePrerelease: true });
}

async function checkCopy(
  paths: string[],
  patchResults: Map<string, boolean>,
): Promise<Pick<SdkFinding, 'status' | 'cause'>> {
  const urls = paths.filter((path) => existsSync(path)).map((path) => pathToFileURL(path).href);
  try {
    for (const url of urls) await import(url);
  } catch (error) {
    return { status: 'cannot load', cause: String((error as Error).message).split('\n')[0] };
  }
  const isFullyPatched = urls.length > 0 && urls.every((url) => patchResults.get(url));
  return { status: isFullyPatched ? 'patched' : 'seam missing' };
}

export async function checkSdks(instrumentors: Instrumentor[]): Promise<SdkFinding[]> {
  const patchResults = new Map<string, boolean>();
  // Register every hook first, because one SDK can load another. `patch` is idempotent.
  for (const { packageName, files, patch } of instrumentors.flatMap(({ modules }) => modules)) {
    onModuleLoad(
      files.map((file) => `${packageName}/${file}`),
      (exports, path) => {
        const url = path.startsWith('file:') ? path : pathToFileURL(path).href;
        patchResults.set(
          url,
          patchResults.get(url) !== false && tryRead(() => patch(exports)) === true,
        );
      },
    );
  }
  const findings: SdkFinding[] = [];
  for (const { name, modules, supportedVersions } of instrumentors) {
    for (const [packageName, patchTargets] of Map.groupBy(
      modules,
      (target) => target.packageName,
    )) {
      for (const directory of findInstalledCopies(packageName)) {
        const paths = patchTargets.flatMap(({ files }) =>
          files.map((file) => join(directory, file)),
        );
        const { version } = readManifest(directory);
        findings.push({
          package: packageName,
          version,
          supportedVersions: supportedVersions[packageName],
          supported: isSupportedVersion(version, supportedVersions[packageName]),
          folder: relative('.', directory),
          ...(enabledInstrumentors.has(name)
            ? await checkCopy(paths, patchResults)
            : { status: 'disabled' }),
        });
      }
    }
  }
  return findings;
}
