import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect, test } from '@jest/globals';
import { generateFiles, repositoryRoot } from './generated-files.ts';

test.each(await generateFiles())('%s matches the output of `npm run generate`', (path, text) => {
  expect(readFileSync(join(repositoryRoot, path), 'utf8')).toBe(text);
});
