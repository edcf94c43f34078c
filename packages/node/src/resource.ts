import { existsSync } from 'node:fs';
import { hostname } from 'node:os';
import { basename, dirname, extname, isAbsolute } from 'node:path';
import { defaultResource, resourceAttributesEnvDetector } from '@opentelemetry/resources';
import { ATTR_SERVICE_NAME } from '@opentelemetry/semantic-conventions';
import { readListVariable, readStringVariable, warnAboutVariable } from './environment.ts';
import { readManifest } from './manifest.ts';
import type { SetupOptions } from './register-options.ts';

type Attributes = NonNullable<SetupOptions['resourceAttributes']>;

/** The directory of the entry script, or the working directory under a runner such as `next`. */
function getApplicationDirectory(): string {
  const script = getScriptPath();
  return script && !script.includes('node_modules') ? dirname(script) : process.cwd();
}

// Under `node -e` `process.argv[1]` is an argument, which may be a secret.
function getScriptPath(): string | undefined {
  const script = process.argv[1];
  return script && isAbsolute(script) && existsSync(dirname(script)) ? script : undefined;
}

function findPackageName(directory: string): string | undefined {
  const parentDirectory = dirname(directory);
  return (
    readManifest(directory).name ??
    (parentDirectory === directory ? undefined : findPackageName(parentDirectory))
  );
}

function getDefaultServiceName(): string {
  const script = getScriptPath();
  return (
    readStringVariable('AWS_LAMBDA_FUNCTION_NAME') ??
    findPackageName(getApplicationDirectory()) ??
    (script ? basename(script, extname(script)) : 'unknown_service:node')
  );
}

// The SDK's detectors export the command line and the username, and read the machine id asynchronously.
function detectAttributes(): Attributes {
  const detectorNames = readListVariable('OTEL_NODE_RESOURCE_DETECTORS') ?? ['all'];
  const isDetectorEnabled = (name: string): boolean =>
    detectorNames.includes('all') || detectorNames.includes(name);
  return {
    ...(isDetectorEnabled('host') && { 'host.name': hostname() }),
    ...(isDetectorEnabled('process') && {
      'process.pid': process.pid,
      'process.runtime.name': 'nodejs',
      'process.runtime.version': process.versions.node,
    }),
  };
}

function readEnvironmentAttributes(): Attributes {
  const { attributes = {} } = resourceAttributesEnvDetector.detect();
  if (readStringVariable('OTEL_RESOURCE_ATTRIBUTES') && Object.keys(attributes).length === 0) {
    const warningText = 'is ignored: use comma-separated, percent-encoded key=value pairs';
    warnAboutVariable('OTEL_RESOURCE_ATTRIBUTES', warningText);
  }
  return attributes as Attributes;
}

export function buildResourceAttributes(options: SetupOptions, instanceId: string): Attributes {
  const environmentAttributes = readEnvironmentAttributes();
  return {
    ...(defaultResource().attributes as Attributes),
    ...detectAttributes(),
    'service.instance.id': instanceId,
    ...environmentAttributes,
    ...options.resourceAttributes,
    [ATTR_SERVICE_NAME]:
      options.serviceName ??
      options.resourceAttributes?.[ATTR_SERVICE_NAME] ??
      readStringVariable('OTEL_SERVICE_NAME') ??
      environmentAttributes[ATTR_SERVICE_NAME] ??
      getDefaultServiceName(),
  };
}
