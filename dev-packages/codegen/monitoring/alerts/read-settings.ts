import { readFileSync } from 'node:fs';
import { isMap, isNode, isScalar, LineCounter, parseDocument } from 'yaml';
import type { Settings } from './settings.ts';
import { settingsSchema } from './settings-schema.ts';

export const SETTINGS_FILE = 'deploy/alerts.yml';

/** Throws an error with one line per validation issue. */
export function parseSettings(text: string): Settings {
  const lineCounter = new LineCounter();
  const document = parseDocument(text.replaceAll(/\r\n?/g, '\n'), { lineCounter });
  if (document.errors[0]) throw document.errors[0];
  if (!isMap(document.contents)) throw new Error('The file has no settings');
  const { data, error } = settingsSchema.safeParse(document.toJS());
  if (data) return data;

  function formatIssue(path: PropertyKey[], issueText: string): string {
    // A section's position is that of its first entry, so prefer the position of its key.
    const parent = document.getIn(path.slice(0, -1), true);
    const keys = isMap(parent) ? parent.items.map(({ key }) => key) : [];
    const node =
      keys.find((key) => isScalar(key) && key.value === path.at(-1)) ?? document.getIn(path, true);
    const name = `"${path.join('.')}"`;
    if (!isNode(node)) return `${name} is missing`;
    return `line ${lineCounter.linePos(node.range?.[0] ?? 0).line}: ${name} ${issueText}`;
  }
  const issueLines = error.issues.flatMap((issue) =>
    issue.code === 'unrecognized_keys'
      ? issue.keys.map((key) => formatIssue([...issue.path, key], issue.message))
      : formatIssue(issue.path, `is invalid. ${issue.message}`),
  );
  throw new Error(issueLines.join('\n'));
}

export function readSettings(path: string): Settings {
  try {
    return parseSettings(new TextDecoder('utf-8', { fatal: true }).decode(readFileSync(path)));
  } catch (error) {
    throw new Error(`${path}:\n${(error as Error).message}`, { cause: error });
  }
}
