export const DATABASE = 'spanglass';

/**
 * Quotes `text` as a SQL string literal. For constants only: pass user input as a query parameter.
 */
export function quoteString(text: string): string {
  return `'${text.replaceAll(/['\\]/g, String.raw`\$&`)}'`;
}

export function quoteArray(texts: readonly string[]): string {
  return `[${texts.map(quoteString).join(', ')}]`;
}

/** Builds a SELECT list from `columns`, which maps aliases to expressions. */
export function buildSelectList(columns: Record<string, string>): string {
  return Object.entries(columns)
    .map(([name, expression]) => (name === expression ? name : `${expression} AS ${name}`))
    .join(',\n  ');
}
