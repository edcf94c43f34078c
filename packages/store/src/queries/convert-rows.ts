const toCamelCase = (name: string): string =>
  name.replaceAll(/_(.)/g, (_, letter: string) => letter.toUpperCase());

/** Converts a ClickHouse UTC timestamp, such as `2027-01-05 04:58:44.569000000`, to ISO 8601. */
export function toIsoTime(time: string): string {
  return `${time.slice(0, 10)}T${time.slice(11, 23)}Z`;
}

/** Converts keys to camel case, `*_at` columns to ISO 8601, and empty strings to null. */
export function convertRows<Result>(rows: Record<string, unknown>[]): Result[] {
  const columns = Object.keys(rows[0] ?? {}).map((name) => [name, toCamelCase(name)] as const);
  return rows.map((row) => {
    const convertedRow: Record<string, unknown> = {};
    for (const [name, key] of columns) {
      const value = row[name];
      convertedRow[key] = name.endsWith('_at')
        ? toIsoTime(value as string)
        : value === ''
          ? null
          : value;
    }
    return convertedRow as Result;
  });
}
