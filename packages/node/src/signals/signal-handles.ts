// Receives signals without a listener on `process`. A listener would show in `listenerCount()` and
// `listeners()`, which signal-exit and other libraries check before they run their cleanup.

export interface SignalHandles {
  /** Catches the signals until `close()`. */
  open(this: void): void;
  /** Restores the default action. libuv discards a signal that it has caught but not dispatched. */
  close(this: void): void;
}

type SignalHook = (eventName: string) => void;

/**
 * Node opens a signal's libuv handle in a 'newListener' hook, and closes it in a 'removeListener'
 * hook. This calls the hooks directly, and returns undefined if they are missing. `onUnhandledSignal`
 * receives each of `signals` that the application has no listener for.
 */
export function createSignalHandles(
  signals: readonly string[],
  onUnhandledSignal: (signal: string) => void,
): SignalHandles | undefined {
  const emitter: NodeJS.EventEmitter = process;
  const findHook = (eventName: string, hookName: string): SignalHook | undefined =>
    emitter.listeners(eventName).find(({ name }) => name === hookName);
  const startListening = findHook('newListener', 'startListeningIfSignal');
  const stopListening = findHook('removeListener', 'stopListeningIfSignal');
  if (!startListening || !stopListening) return undefined;
  const ownedSignals = new Set<string>();
  let isOpen = false;

  function dispatchSignal(signal: string, ...eventArguments: unknown[]): void {
    if (emitter.listenerCount(signal) === 0) onUnhandledSignal(signal);
    else emitter.emit(signal, ...eventArguments);
  }

  const openHandle = (signal: string): void => {
    if (ownedSignals.has(signal) || emitter.listenerCount(signal) > 0) return;
    // The hook binds the current `process.emit` as the handle's callback.
    const descriptor = Object.getOwnPropertyDescriptor(process, 'emit');
    Object.defineProperty(process, 'emit', { value: dispatchSignal, configurable: true });
    try {
      startListening(signal);
      ownedSignals.add(signal);
    } finally {
      if (descriptor) Object.defineProperty(process, 'emit', descriptor);
      else Reflect.deleteProperty(process, 'emit');
    }
  };

  // Removing the application's last listener must not close an owned handle, which may have caught
  // a signal already.
  emitter.off('removeListener', stopListening).on('removeListener', (eventName: string) => {
    if (ownedSignals.has(eventName)) return;
    stopListening(eventName);
    if (isOpen && signals.includes(eventName)) openHandle(eventName);
  });

  return {
    open() {
      isOpen = true;
      signals.forEach(openHandle);
    },
    close() {
      isOpen = false;
      // The hook keeps the handle of a signal that the application listens for.
      for (const signal of ownedSignals) stopListening(signal);
      ownedSignals.clear();
    },
  };
}
