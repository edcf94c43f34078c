const IS_TOKEN_CHARACTER = Uint8Array.from({ length: 128 }, (_, code) =>
  Number(/[\w+/=.-]/.test(String.fromCharCode(code))),
);

/**
 * Whether `text` has `length` consecutive API key or base64 characters. It scans each window
 * backward and skips past the first mismatch, so it reads few characters of natural-language text.
 */
export function hasLongToken(text: string, length: number): boolean {
  for (let start = 0; start + length <= text.length;) {
    let index = start + length - 1;
    for (
      let code;
      index >= start && (code = text.charCodeAt(index)) < 128 && IS_TOKEN_CHARACTER[code];
    )
      index--;
    if (index < start) return true;
    start = index + 1;
  }
  return false;
}
