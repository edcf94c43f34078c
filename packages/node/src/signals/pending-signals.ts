// libuv writes each caught signal to a pipe, which the event loop reads. `process.exit()` and an
// uncaught exception never return to the loop, and Node has no API for the unread signals.
import { constants, endianness } from 'node:os';

// Node creates its event loop at startup, so the pipe has a low file descriptor.
const MAX_DESCRIPTOR = 64;
// `uv__signal_msg_t` is a pointer and an int, padded to the size of two pointers.
const POINTER_BYTES = process.arch === 'arm' || process.arch === 'ia32' ? 4 : 8;
const MESSAGE_BYTES = 2 * POINTER_BYTES;
const MAX_PIPE_BYTES = 65_536;

/** Returns no bytes unless `descriptor` is a non-blocking pipe whose write end is `descriptor + 1`. */
function readSelfPipe(descriptor: number): Buffer {
  const fs = process.getBuiltinModule('node:fs');
  try {
    const stats = fs.fstatSync(descriptor);
    if (!stats.isFIFO() || stats.ino !== fs.fstatSync(descriptor + 1).ino) return Buffer.alloc(0);
    const info = fs.readFileSync(`/proc/self/fdinfo/${descriptor}`, 'latin1');
    const flags = Number.parseInt(/^flags:\s*(\d+)/m.exec(info)?.[1] ?? '0', 8);
    if (!(flags & fs.constants.O_NONBLOCK)) return Buffer.alloc(0);
    const buffer = Buffer.alloc(MAX_PIPE_BYTES);
    return buffer.subarray(0, fs.readSync(descriptor, buffer));
  } catch {
    // EBADF for an unused descriptor, EAGAIN for an empty pipe, or no access to /proc.
    return Buffer.alloc(0);
  }
}

/**
 * Returns the first of `signals` that libuv has caught but not dispatched. Works on Linux only.
 * It empties the pipe, so call it only when the event loop will not run again.
 */
export function takePendingSignal(signals: readonly string[]): string | undefined {
  if (process.platform !== 'linux') return undefined;
  const signalNumbers: Record<string, number> = constants.signals;
  for (let descriptor = 3; descriptor < MAX_DESCRIPTOR; descriptor++) {
    const messages = readSelfPipe(descriptor);
    for (let offset = 0; offset + MESSAGE_BYTES <= messages.length; offset += MESSAGE_BYTES) {
      const signalNumber = messages[`readInt32${endianness()}`](offset + POINTER_BYTES);
      const signal = signals.find((name) => signalNumbers[name] === signalNumber);
      if (signal) return signal;
    }
  }
  return undefined;
}
