import manifest from '../../../../package.json' with { type: 'json' };
import { warnOnce } from './warnings.ts';

/** Returns an error message if the Node.js version is below `engines.node`. */
export function getNodeVersionError(): string | undefined {
  const minimumVersion = manifest.engines.node.replace('>=', '');
  const { node } = process.versions;
  return Number.parseInt(node, 10) < Number(minimumVersion)
    ? `Node ${minimumVersion} or newer is needed, and this is ${node}.`
    : undefined;
}

/** Warns once and returns true on an unsupported Node.js version, whose module hooks differ. */
export function warnIfUnsupportedNode(): boolean {
  const message = getNodeVersionError();
  if (message) warnOnce('node-version', `${message} No SDK is traced.`);
  return message !== undefined;
}
