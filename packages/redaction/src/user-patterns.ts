import type { RedactionRule } from './rules/rule.ts';

const ANY_TEXT = /./s;

/** Compiles `patterns` to rules. Throws an error that names an invalid pattern and the cause. */
export function compileUserPatterns(patterns: readonly RedactionPattern[]): RedactionRule[] {
  return patterns.map(({ name, pattern }, index) => {
    const label = `Redaction pattern ${name ? JSON.stringify(name) : index + 1}`;
    if (typeof name !== 'string' || name.trim() === '')
      throw new Error(`${label} requires a non-empty "name".`);
    const source = typeof pattern === 'string' ? pattern : pattern?.source;
    if (!source)
      throw new Error(`${label} requires "pattern" to be a non-empty string or a RegExp.`);
    // An unescaped `\b`, or `\p{…}` without the `u` flag, compiles but never matches the intended
    // text.
    if (source.includes('\b'))
      throw new Error(`${label} contains a backspace character. Write a word boundary as \\\\b.`);
    const needsUnicode = /\\p\{/i.test(source);
    const flags =
      typeof pattern === 'string' ? (needsUnicode ? 'u' : '') : pattern.flags.replace(/[gy]/g, '');
    try {
      const matcher = { gate: ANY_TEXT, pattern: new RegExp(source, `${flags}g`) };
      return { name: toPlaceholderName(name), inProcess: [matcher], collector: [] };
    } catch (cause) {
      throw new Error(`${label} is not valid: ${(cause as Error).message}`, { cause });
    }
  });
}

function toPlaceholderName(name: string): string {
  const words: string[] = name.toUpperCase().match(/[A-Z\d]+/g) ?? [];
  if (!/^[A-Z]/.test(words[0] ?? '')) words.unshift('CUSTOM');
  return words.join('_').slice(0, 40);
}

/** A user-defined redaction rule, applied in addition to the built-in rules. */
export interface RedactionPattern {
  /** The placeholder name: `employee id` produces `[EMPLOYEE_ID_<hash>]`. Required. */
  name: string;
  /** The regular expression, or its source. Every match is masked. Required. */
  pattern: string | RegExp;
}
