import { readFileSync } from 'node:fs';

const ATTRIBUTE_NAMES_URL = new URL(
  '../../packages/semconv/src/attribute-names.ts',
  import.meta.url,
);

/**
 * A build plugin that writes `Attr.cost` as its string. V8 switches an object to dictionary mode
 * after about 12 stores with a computed key, but not with a literal key. It also clones the
 * boilerplate of an object literal only if no key is computed.
 */
export function inlineAttributeNames() {
  const entries = readFileSync(ATTRIBUTE_NAMES_URL, 'utf8').matchAll(/^ {2}(\w+):\s+('[^']+'),$/gm);
  const literals = new Map([...entries].map(([, key, literal]) => [key, literal]));
  return {
    name: 'inline-attribute-names',
    transform: {
      filter: { id: /packages[\\/][\w-]+[\\/]src[\\/].*(?<!\.d)\.ts$/, code: '[Attr.' },
      handler: (code) =>
        code.replace(/\[Attr\.(\w+)\](:?)/g, (access, key, colon) => {
          if (!literals.has(key)) return access;
          return colon ? `${literals.get(key)}:` : `[${literals.get(key)}]`;
        }),
    },
  };
}
