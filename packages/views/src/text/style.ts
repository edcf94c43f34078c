import { styleText } from 'node:util';

type Style = Parameters<typeof styleText>[0];

/** Returns `text` unchanged if stdout is not a terminal or NO_COLOR is set. */
export function applyStyle(style: Style, text: string): string {
  return text && styleText(style, text, { stream: process.stdout });
}

export const dimText = (text: string): string => applyStyle('dim', text);
