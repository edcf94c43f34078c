// Rewrites all generated files. `generate.test.ts` fails if one is out of date.
import { mkdirSync, rmSync, writeFileSync } from 'node:fs';
import { dirname, join } from 'node:path';
import { GENERATED_DIRECTORY } from './collector-rules/config-files.ts';
import { generateFiles, repositoryRoot } from './generated-files.ts';

const files = await generateFiles();
// File names depend on the rules, so delete the directory to remove stale files.
rmSync(join(repositoryRoot, GENERATED_DIRECTORY), { recursive: true, force: true });
for (const [path, text] of files) {
  const target = join(repositoryRoot, path);
  mkdirSync(dirname(target), { recursive: true });
  writeFileSync(target, text);
}
