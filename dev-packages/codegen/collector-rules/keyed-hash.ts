import { KEYED_HASH } from '@spanglass/redaction';
import { formatEnvReference, formatString, addCondition } from './ottl.ts';

export interface Hasher {
  /** Statements that must run before `hasKey` or `buildHash` is evaluated. */
  setupStatements: string[];
  hasKey: string;
  /** Returns an expression for the same keyed hash that the library and the CLI compute. */
  buildHash(value: string): string;
}

export function createHasher(context: string): Hasher {
  const { prefix, keyIdLabel, separator, keyIdLength, digestLength } = KEYED_HASH;
  const [key, hashPrefix] = [`${context}.cache["key"]`, `${context}.cache["hash"]`];
  const buildDigest = (leftOperand: string, rightOperand: string, length: number): string =>
    `Substring(SHA256(Concat([${leftOperand}, ${rightOperand}], ${formatString(separator)})), 0, ${length})`;
  return {
    setupStatements: [
      // Error logs include the statement text, so the key appears only in this one, which cannot
      // fail.
      `set(${key}, "${formatEnvReference('SPANGLASS_HASH_KEY', '')}")`,
      ...addCondition(`${key} != ""`, [
        `set(${hashPrefix}, Concat([${formatString(prefix)}, ${buildDigest(formatString(keyIdLabel), key, keyIdLength)}], "_"))`,
      ]),
    ],
    hasKey: `(${hashPrefix} != nil)`,
    buildHash: (value) => `Concat([${hashPrefix}, ${buildDigest(key, value, digestLength)}], "_")`,
  };
}
