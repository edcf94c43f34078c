// An ES module's exports are read-only, and a package's chunk files may have hashed names. Its
// functions are therefore found by their declarations, and reassigned by code appended to the file.
import { getSharedState } from '../runtime/shared-state.ts';
import { runSafely } from '../runtime/warnings.ts';

interface Registration {
  functionNames: readonly string[];
  patch(functions: Record<string, unknown>): void;
}

const state = getSharedState('declared-functions', () => ({
  /** Keyed by package name. */
  registrations: new Map<string, Registration>(),
  replace(packageName: string, name: string, original: unknown): unknown {
    const functions = { [name]: original };
    runSafely(() => state.registrations.get(packageName)?.patch(functions));
    return functions[name];
  },
}));

/**
 * Calls `patch` with each of `functionNames` that an ES module of `packageName` declares at its top
 * level, after that module is evaluated. `patch` may replace the function in `functions`.
 */
export function patchDeclaredFunctions(
  packageName: string,
  functionNames: readonly string[],
  patch: Registration['patch'],
): void {
  state.registrations.set(packageName, { functionNames, patch });
}

const REPLACE_EXPRESSION = `globalThis[Symbol.for('spanglass.v1.declared-functions')].replace`;

/** Returns the code to append to a module of `packageName`, or `''` if it declares no match. */
export function buildReplacementCode(packageName: string, getSource: () => string): string {
  const registration = state.registrations.get(packageName);
  if (!registration) return '';
  const source = getSource();
  return registration.functionNames
    .filter((name) => new RegExp(`^(async )?function ${name}\\(`, 'm').test(source))
    .map(
      (name) =>
        `\n;try { ${name} = ${REPLACE_EXPRESSION}('${packageName}', '${name}', ${name}); } catch {}`,
    )
    .join('');
}
