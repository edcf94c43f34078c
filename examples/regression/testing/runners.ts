import { join } from 'node:path';
import { expect } from '@jest/globals';
import { runProgram, startProvider } from '@spanglass/test-utils';

/** Returns the Node.js arguments of each runner. `resolvePackage` returns a package's directory. */
const getRunnerArguments = (resolvePackage) => ({
  'node:test': ['--test', 'with-node-test.ts'],
  vitest: [join(resolvePackage('vitest'), 'vitest.mjs'), 'run', 'with-vitest', '--no-cache'],
  jest: ['--experimental-vm-modules', join(resolvePackage('jest'), 'bin/jest.js')],
});

export const RUNNERS = Object.keys(getRunnerArguments(String));

export async function expectFailureThenPass(runner, cwd, resolvePackage) {
  const provider = await startProvider({ text: 'Unexpected provider request.' });
  const [beforeFix, afterFix] = await Promise.all(
    ['1.0', '1.1'].map((DESK_VERSION) =>
      runProgram(getRunnerArguments(resolvePackage)[runner], {
        cwd,
        env: { ...provider.env, DESK_VERSION },
      }),
    ),
  );
  await provider.close();
  expect(beforeFix.code).toBe(1);
  expect(beforeFix.stdout + beforeFix.stderr).toContain(
    'expected no side effects; got open_ticket',
  );
  expect(afterFix).toMatchObject({ code: 0 });
  expect(afterFix.stdout + afterFix.stderr).not.toContain('[spanglass]');
  expect(provider.exchanges).toEqual([]);
}
