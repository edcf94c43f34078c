// Builders for OTTL, the OpenTelemetry Transformation Language.

export interface StatementGroup {
  error_mode?: 'silent';
  conditions?: string[];
  statements: string[];
}

/** Formats a string literal. `$` is doubled, because the Collector would expand `${1}`. */
export function formatString(value: string): string {
  return JSON.stringify(value)
    .replaceAll('$', () => '$$')
    .replaceAll(
      /\p{Noncharacter_Code_Point}/gu,
      (character) => `\\u${character.charCodeAt(0).toString(16)}`,
    );
}

export function formatList(values: readonly string[]): string {
  return `[${values.map(formatString).join(', ')}]`;
}

export function getAttributePath(key: string, context?: string): string {
  return `${context ? `${context}.` : ''}attributes[${formatString(key)}]`;
}

export function formatEnvReference(name: string, fallback: string | number): string {
  return `\${env:${name}:-${fallback}}`;
}

/** Returns an ungrouped regex alternation of `names`. */
export function buildAlternation(names: readonly string[]): string {
  return names.join('|').replaceAll('.', '[.]');
}

export function buildOneOfCondition(path: string, values: readonly string[]): string {
  return `(${values.map((value) => `${path} == ${formatString(value)}`).join(' or ')})`;
}

/** Adds `condition` to each statement. An existing condition must have no top-level `or`. */
export function addCondition(condition: string, statements: string[]): string[] {
  return statements.map((statement) =>
    statement.includes(') where ')
      ? statement.replace(') where ', () => `) where ${condition} and `)
      : `${statement} where ${condition}`,
  );
}
