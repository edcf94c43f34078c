// `spanglass/testing` from the packed package, installed with npm outside the checkout.
import { cpSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { beforeAll, expect, test } from '@jest/globals';
import { installWithSpanglass, runCommand } from '@spanglass/test-utils';
import { ROOT } from '@spanglass/test-utils/cli/start-cli';
import { createTemporaryDirectory } from '@spanglass/test-utils/temporary-directory';
import { expectFailureThenPass, RUNNERS } from './testing/runners.ts';

const directory = createTemporaryDirectory();
const PACKAGES = 'openai vitest@5 vite@8 jest@30 @swc/core @swc/jest @types/node@26'.split(' ');

beforeAll(async () => {
  cpSync(join(ROOT, 'examples/regression'), directory, { recursive: true });
  writeFileSync(join(directory, 'package.json'), '{ "type": "module" }');
  await installWithSpanglass(directory, PACKAGES);
}, 300_000);

test.each(RUNNERS)('in %s the test fails before the fix, and passes after it', (runner) =>
  expectFailureThenPass(runner, directory, (name) => join(directory, 'node_modules', name)),
);

const TYPE_TEST_SOURCE = `
import { expect as jestExpect } from '@jest/globals';
import { type CaseMatchers, matchers, replay } from 'spanglass/testing';
import { expect } from 'vitest';
import { answer } from './help-desk.ts';

declare module 'vitest' {
  interface Matchers<R, T> extends CaseMatchers<R> {}
}
declare module 'expect' {
  interface Matchers<R> extends CaseMatchers<R> {}
}

expect.extend(matchers);
jestExpect.extend(matchers);
const run = await replay('case.json', answer);
expect(run).toPassCase();
jestExpect(run).toCostAtMost(run.answer?.length ?? 0);
`;

test('the matchers type-check with Jest and Vitest', async () => {
  writeFileSync(join(directory, 'typed.ts'), TYPE_TEST_SOURCE);
  const compilerArguments =
    '--noEmit --strict --skipLibCheck --allowImportingTsExtensions --module nodenext --types node typed.ts';
  expect(
    await runCommand(join(ROOT, 'node_modules/.bin/tsc'), compilerArguments.split(' '), {
      cwd: directory,
    }),
  ).toBe('');
});
