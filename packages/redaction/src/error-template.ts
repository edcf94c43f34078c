import { hashToLetters } from './hashes.ts';
import { createRedactor, type Redactor } from './redactor.ts';

const MAX_MESSAGE_CHARS = 4_000;
const MAX_TEMPLATE_CHARS = 400;
const URL_OR_PATH =
  /\b[a-z][a-z+]{1,15}:\/\/\S+|(?<![\w/.])(?:[A-Z]:\\|\.{0,2}\/)[\w.@~-]+[\\/]\S*/g;
/**
 * Matches the keys and message of a JSON error body, which are quoted but belong to the template.
 */
const JSON_TEMPLATE_TEXT =
  /"(?:message|type|code|status|error|detail)"\s*:\s*"((?:[^"\\]|\\.)*)"|"(\w+)"(?=\s*:\s*["[{\dtfn-])/g;
const QUOTED_TEXT =
  /"(?:[^"\\]|\\.)*(?:"|$)|(?<!\w)'.*?'(?!\w)|`[^`]*`|“[^“”]*”|‘[^‘’]*’|「[^「」]*」/g;
const WORD = /\[[A-Z][A-Z\d_]*_[a-z]{10}\]|[\w*+-]+(?:[.:,/][\w*+-]+)*/g;
/**
 * Matches a word with a digit or `*`, a placeholder, long hexadecimal, or a mixed-case random id.
 */
const VARIABLE_WORD = /[\d*[]|^[a-f-]{8,}$|_[a-z]*[A-Z]+[a-z]+[A-Z]|_[a-z]+[A-Z]/;

let redactor: Redactor | undefined;

/**
 * Returns one hash for messages that differ only in ids, numbers, quoted values, URLs or personal
 * data.
 */
export function hashErrorTemplate(message: string): string {
  redactor ??= createRedactor('', []);
  const text = typeof message === 'string' ? message : '';
  const template = redactor
    .redactPrefix(text, MAX_MESSAGE_CHARS)
    .replace(
      JSON_TEMPLATE_TEXT,
      (_, messageText = '', key = '') => `${key}${messageText.replaceAll('\\"', '"')} `,
    )
    .replace(QUOTED_TEXT, '#')
    .replace(URL_OR_PATH, '#')
    .replace(WORD, (word) => (VARIABLE_WORD.test(word) ? '#' : word))
    .replace(/#[\s,;#]*/g, '# ')
    .replace(/\s+/g, ' ');
  return hashToLetters(template.slice(0, MAX_TEMPLATE_CHARS).trim());
}
