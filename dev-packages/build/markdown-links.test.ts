import { execFileSync } from 'node:child_process';
import { existsSync, readFileSync } from 'node:fs';
import { dirname, join } from 'node:path';
import { fileURLToPath } from 'node:url';
import { expect, test } from '@jest/globals';
import GithubSlugger from 'github-slugger';
import { marked, type Token } from 'marked';

const ROOT = fileURLToPath(new URL('../..', import.meta.url));

const runCommand = (command: string, ...commandArguments: string[]): string =>
  execFileSync(command, commandArguments, { cwd: ROOT, encoding: 'utf8', stdio: 'pipe' });

const readFile = (path: string): string => readFileSync(join(ROOT, path), 'utf8');

function listShippedPaths(): string[] {
  const tarballs: Record<string, { files: { path: string }[] }> = JSON.parse(
    runCommand('npm', 'pack', '--dry-run', '--ignore-scripts', '--json'),
  );
  return Object.values(tarballs).flatMap(({ files }) => files.map(({ path }) => path));
}

function parseTokens(markdown: string): Token[] {
  const tokens: Token[] = [];
  void marked.walkTokens(marked.lexer(markdown), (token) => void tokens.push(token));
  return tokens;
}

function listAnchors(markdown: string): string[] {
  const slugger = new GithubSlugger();
  return parseTokens(markdown).flatMap((token) =>
    token.type === 'heading' ? [slugger.slug(token.text)] : [],
  );
}

/** Returns the relative links in `markdown`, the text of `path`, whose file or anchor is missing. */
function findBrokenLinks(
  path: string,
  markdown: string,
  hasPath: (path: string) => boolean,
): string[] {
  return parseTokens(markdown)
    .flatMap((token): string[] => ('href' in token ? [token.href] : []))
    .filter((href) => {
      if (URL.canParse(href)) return false;
      const [file, anchor] = decodeURI(href).split('#');
      const target = file ? join(dirname(path), file) : path;
      if (!hasPath(target)) return true;
      return anchor !== undefined && !listAnchors(readFile(target)).includes(anchor);
    });
}

const shippedPaths = new Set(listShippedPaths());
const isShipped = (path: string): boolean => shippedPaths.has(path);
const isInRepository = (path: string): boolean =>
  !path.startsWith('..') && existsSync(join(ROOT, path));
const markdownPaths = runCommand('git', 'ls-files', '*.md').trim().split('\n');

test('the package includes the README, the changelog and every page of the docs', () => {
  const docsPaths = markdownPaths.filter((path) => path.startsWith('docs/'));
  expect([...shippedPaths]).toEqual(
    expect.arrayContaining(['README.md', 'CHANGELOG.md', ...docsPaths]),
  );
});

test.each(markdownPaths.filter(isShipped))('%s links only to shipped files and anchors', (path) => {
  expect(findBrokenLinks(path, readFile(path), isShipped)).toEqual([]);
});

test.each(markdownPaths.filter((path) => !isShipped(path)))(
  '%s links only to files and anchors in the repository',
  (path) => {
    expect(findBrokenLinks(path, readFile(path), isInRepository)).toEqual([]);
  },
);

test('reports an unshipped file, a missing image and a missing anchor, and ignores code', () => {
  const markdown = `
[valid](CHANGELOG.md#changelog) [absolute](https://example.com/a) \`[code](missing.md)\`
[unshipped](jest.config.js) ![image](missing.png)

| Table |
| --- |
| [anchor](#missing) |
`;
  expect(findBrokenLinks('README.md', markdown, isShipped)).toEqual([
    'jest.config.js',
    'missing.png',
    '#missing',
  ]);
});
