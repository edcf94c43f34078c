// Control and bidirectional characters can move the cursor, set the clipboard or reorder a line.
const UNSAFE_CHARACTERS = /[\p{Cc}\u2028\u2029\u202A-\u202E\u2066-\u2069]/gu;

function escapeCharacter(character: string): string {
  return `\\u${character.charCodeAt(0).toString(16).padStart(4, '0')}`;
}

/** Escapes control characters, including line breaks, for terminal output. */
export function escapeLine(text: string): string {
  return text.replaceAll(UNSAFE_CHARACTERS, (character) =>
    character === '\n' ? '\\n' : escapeCharacter(character),
  );
}

/** Like `escapeLine`, but preserves line breaks. */
export function escapeLines(text: string): string {
  return text.replaceAll('\t', '  ').split(/\r?\n/).map(escapeLine).join('\n');
}

/** Escapes the unsafe characters that `JSON.stringify` does not. The parsed value is unchanged. */
export function escapeJson(json: string): string {
  return json.replaceAll(UNSAFE_CHARACTERS, (character) =>
    character === '\n' ? character : escapeCharacter(character),
  );
}

export function printJson(value: unknown): void {
  console.log(escapeJson(JSON.stringify(value, null, 2)));
}

/** Escapes `text` as a single line and truncates it to `maxLength` characters. */
export function formatLabel(text: string | null, maxLength: number = 60): string {
  const escapedText = escapeLine((text ?? '').slice(0, maxLength + 1));
  return escapedText.length > maxLength
    ? `${escapedText.slice(0, maxLength - 1).toWellFormed()}…`
    : escapedText;
}
