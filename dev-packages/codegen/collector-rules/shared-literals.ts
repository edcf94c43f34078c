// An OTTL path includes its context, and OTTL has no user-defined functions, so each statement is
// repeated per context. Long literals are extracted to files, which the statements include.
import { REDACTION_RULES } from '@spanglass/redaction';
import { getRuleSteps } from './masking-exemptions.ts';
import { formatString } from './ottl.ts';

const MIN_SHARED_LENGTH = 80;
const STRING = String.raw`"(?:[^"\\]|\\.)*"`;
const LITERAL = new RegExp(String.raw`\[${STRING}(?:, ${STRING})+\]|${STRING}`, 'g');

const RULE_FILE_NAMES = new Map(
  [...Map.groupBy(REDACTION_RULES, ({ name }) => name)].flatMap(([name, rules]) =>
    [...new Set(rules.flatMap(getRuleSteps).map(({ pattern }) => formatString(pattern)))].map(
      (literal, index) => [literal, `${name.toLowerCase().replaceAll('_', '-')}-${index + 1}`],
    ),
  ),
);

export interface LiteralExtractor {
  /** Returns `statement` with an include for each long literal. */
  extractLiterals: (statement: string, configName: string) => string;
  /** Returns the extracted literals, by path. */
  getFiles: () => Record<string, string>;
}

/** A file is named after its redaction rule, or else after the first config that uses it. */
export function createLiteralExtractor(directory: string): LiteralExtractor {
  const paths = new Map<string, string>();
  const counts = new Map<string, number>();

  function createPath(literal: string, configName: string): string {
    const prefix = `${configName}-${literal.startsWith('[') ? 'keys' : 'pattern'}`;
    const ruleFileName = RULE_FILE_NAMES.get(literal);
    if (!ruleFileName) counts.set(prefix, (counts.get(prefix) ?? 0) + 1);
    return `${directory}/${ruleFileName ?? `${prefix}-${counts.get(prefix)}`}.ottl`;
  }

  return {
    extractLiterals: (statement, configName) =>
      statement.replace(LITERAL, (literal) => {
        if (literal.length < MIN_SHARED_LENGTH) return literal;
        if (!paths.has(literal)) paths.set(literal, createPath(literal, configName));
        return `\${file:${paths.get(literal)}}`;
      }),
    getFiles: () => Object.fromEntries([...paths].map(([literal, path]) => [path, literal])),
  };
}
