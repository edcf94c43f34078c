// Generates the reference page from the semconv tables. Each entry's doc comment is its
// description.
import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { CONTENT_ATTRIBUTES, Metric, RAW_ATTRIBUTES } from '@spanglass/semconv';
import type { GeneratedFiles } from '../generated-files.ts';

const HEADING_OR_ENTRY =
  /^ {2}\/\/ (?<heading>.+)$|\/\*\* (?<description>.+) \*\/\n\s+\w+:\s+'(?<name>[^']+)'/gm;

const formatRow = (...cells: string[]): string =>
  `| ${cells.map((cell) => cell.replaceAll('|', '\\|')).join(' | ')} |`;
const formatTableHeader = (...titles: string[]): string =>
  `${formatRow(...titles)}\n${formatRow(...titles.map(() => '---'))}`;
const getPrivacyLevel = (name: string): string =>
  RAW_ATTRIBUTES.includes(name) ? '3' : CONTENT_ATTRIBUTES.includes(name) ? '2' : '1';

export function generateOutputs(root: string): GeneratedFiles {
  const readEntries = (
    file: string,
  ): Partial<Record<'heading' | 'description' | 'name', string>>[] =>
    [
      ...readFileSync(join(root, 'packages/semconv/src', file), 'utf8').matchAll(HEADING_OR_ENTRY),
    ].map(({ groups }) => groups ?? {});

  const attributes = readEntries('attribute-names.ts').map(
    ({ heading, name = '', description = '' }) =>
      heading
        ? `\n### ${heading}\n\n${formatTableHeader('Attribute', 'Level', 'Description')}`
        : formatRow(`\`${name}\``, getPrivacyLevel(name), description),
  );
  const metrics = Object.values(Metric).map(({ name, kind, unit, description }) =>
    formatRow(`\`${name}\``, kind, `\`${unit}\``, description),
  );
  const events = readEntries('event-names.ts').map(({ name = '', description = '' }) =>
    formatRow(`\`${name}\``, description),
  );
  const page = [
    '# Attributes, metrics and events\n',
    '`npm run generate` writes this page from the tables in `packages/semconv`. See [telemetry](telemetry.md) for the recording rules, and [privacy](privacy.md#data-levels) for the levels.\n',
    '<!-- prettier-ignore-start -->\n',
    '## Attributes',
    ...attributes,
    `\n## Metrics\n\n${formatTableHeader('Metric', 'Kind', 'Unit', 'Description')}`,
    ...metrics,
    `\n## Events\n\n${formatTableHeader('Event', 'Description')}`,
    ...events,
    '\n<!-- prettier-ignore-end -->',
  ];
  return { 'docs/reference/semantic-conventions.md': `${page.join('\n')}\n` };
}
