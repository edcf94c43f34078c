import { readFileSync } from 'node:fs';
import { fileURLToPath } from 'node:url';
import { parse } from 'yaml';

export function getRepositoryPath(path: string): string {
  return fileURLToPath(new URL(`../../../${path}`, import.meta.url));
}

export function readYaml<T>(path: string): T {
  return parse(readFileSync(getRepositoryPath(path), 'utf8'), { merge: true, maxAliasCount: -1 });
}

/** Returns the default environment of `service` in the compose file `file`. */
export function readComposeEnvironment(file: string, service: string): Record<string, string> {
  type Compose = { services: Record<string, { environment?: Record<string, string | null> }> };
  const entries = Object.entries(readYaml<Compose>(file).services[service]?.environment ?? {});
  return Object.fromEntries(
    entries.flatMap(([name, value]) =>
      value === null ? [] : [[name, value.replaceAll(/\$\{\w+:-(.*?)\}/g, '$1')]],
    ),
  );
}
