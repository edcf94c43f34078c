const WORDS =
  'the a of to and we your order refund shipping account delivery please policy within customer days, would because however. Thanks: warehouse confirmation it is can international'.split(
    ' ',
  );

let seed = 1;
export const generateInteger = (limit: number): number =>
  (seed = (seed * 48_271) % 2_147_483_647) % limit;

/** Copies `value` with flat V8 strings, like data that was read from a socket or a database. */
export const cloneThroughJson = <Value>(value: Value): Value =>
  JSON.parse(JSON.stringify(value)) as Value;

/** Generates unique text, with a small number per 50 words and personal data per 500. */
export function generateProse(length: number): string {
  let text = '';
  while (text.length < length) {
    const randomValue = generateInteger(1000);
    if (randomValue === 0) text += `user${generateInteger(1e6)}@example.com `;
    else if (randomValue === 1) text += `415-555-${1000 + generateInteger(9000)} `;
    else
      text +=
        randomValue < 22 ? `${generateInteger(500)} ` : `${WORDS[generateInteger(WORDS.length)]} `;
  }
  return text;
}

/** Tools of about 900 bytes each. */
export function generateToolDefinitions(
  count: number,
): { name: string; description: string; schema: object }[] {
  return Array.from({ length: count }, (_, index) => {
    const fields = Array.from({ length: 6 }, (_, field) => [
      `field_${field}`,
      { type: 'string', description: generateProse(50) },
    ]);
    return {
      name: `tool_${index}`,
      description: generateProse(220),
      schema: { type: 'object', properties: Object.fromEntries(fields), required: ['field_0'] },
    };
  });
}
