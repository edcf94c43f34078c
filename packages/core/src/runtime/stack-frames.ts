import { getPolicy } from './settings.ts';

const MAX_FRAME_COUNT = 30;
const MAX_LINE_LENGTH = 600;
const FRAME_PATTERN = /^ {4}at (?:(?<callee>.+?) \((?<location>.+)\)|(?<bare>.+))$/;
const POSITION_PATTERN = /:\d+:\d+$/;
/** A method can be named by data, as in `{ [question]() {} }`, so only identifiers are kept. */
const CALLEE_PATTERN = /^(?:async |new |get |set )?[\p{L}\d_$#.<>]+(?: \[as [\w$#]+\])?$/u;
/** A script file or a Node module. A `data:` URL holds source, and an `eval` origin any name. */
const SCRIPT_PATTERN =
  /^(?:node:[\w/.-]+|(?:(?:file|webpack[\w-]*):\/\/|[A-Za-z]:\\|\\\\|\.{0,2}\/)[^"\t]*\.(?:[cm]?[jt]sx?|vue|svelte)|(?:file:\/\/|\/)\S*\/\S+|[\w./-]+\.[cm]?[jt]sx?)$/;

function sanitizeFrame(line: string): string | undefined {
  const groups = line.length <= MAX_LINE_LENGTH ? FRAME_PATTERN.exec(line)?.groups : undefined;
  if (!groups) return undefined;
  const location = groups.location ?? groups.bare!.replace(/^async /, '');
  const position = POSITION_PATTERN.exec(location)?.[0];
  if (!position) return undefined;
  // The query and fragment of a module's URL are data.
  const script = location.slice(0, -position.length).replace(/^(file:[^?#]*)[?#].*/, '$1');
  if (!SCRIPT_PATTERN.test(script)) return undefined;
  const { callee = '' } = groups;
  return CALLEE_PATTERN.test(callee)
    ? `    at ${callee} (${script}${position})`
    : `    at ${script}${position}`;
}

/**
 * The frames of `stack` that point into script files, redacted. `message` may have lines that look
 * like frames, and may have been changed since `stack` was captured.
 */
export function extractStackFrames(stack: string, message = ''): string | undefined {
  const messageIndex = stack.indexOf(message);
  const messageLines = new Set(message.split('\n'));
  const frames = stack
    .slice(messageIndex < 0 ? 0 : messageIndex + message.length)
    .split('\n')
    .filter((line) => messageIndex >= 0 || !messageLines.has(line))
    .flatMap((line) => sanitizeFrame(line) ?? []);
  return getPolicy().privacy.redact(frames.slice(0, MAX_FRAME_COUNT).join('\n')) || undefined;
}
