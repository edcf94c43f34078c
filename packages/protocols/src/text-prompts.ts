/** Returns the strings of `prompt`, which is one value or an array. Token ids are omitted. */
export const extractTextPrompts = (prompt: unknown): unknown[] =>
  [prompt].flat().filter((item) => typeof item === 'string');
