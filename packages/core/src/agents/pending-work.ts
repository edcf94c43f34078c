import { isPromise } from 'node:util/types';
import { tryRead } from '@spanglass/protocols';
import { waitForDeferredWork } from '../runtime/deferred-work.ts';
import { markIdle } from '../runtime/open-operations.ts';
import type { Operation } from '../runtime/operation.ts';
import { runSafely } from '../runtime/warnings.ts';
import { countAsyncResources, resetAsyncResourceCounts } from './count-async-resources.ts';
import { bindStream, isPlatformStream, type StreamObserver } from './returned-streams.ts';

/** Tracks the operations, returned streams and deferred work that keep an agent's span open. */
export class PendingWork {
  openOperationCount = 0;
  hasStartedOperation = false;
  /** An SDK function has been called, and its operation has not started yet. */
  expectsOperation = false;
  private openStreamCount = 0;
  /** Unlike `openStreamCount`, it includes the streams that the span no longer waits for. */
  private unclosedStreamCount = 0;
  private isStreamEndObservable = false;
  private isAsyncCallback = false;
  private hasStartedAsyncWork = false;
  /** Which deferred operations the span stays open for, once the callback has returned. */
  private waitsFor: 'first' | 'all' | undefined;
  private cancelWait: (() => void) | undefined;
  private readonly onChange: () => void;

  /** `onChange` is called whenever the last pending work may have ended. */
  constructor(onChange: () => void) {
    this.onChange = onChange;
  }

  /** Nothing is running, and the span is open only in case deferred work starts. */
  get isWaiting(): boolean {
    return this.cancelWait !== undefined;
  }

  /** The callback returned streams, and all of them are known to have closed. */
  get hasClosedAllStreams(): boolean {
    return this.isStreamEndObservable && this.unclosedStreamCount === 0;
  }

  /** An operation or stream is open, or deferred work is expected. */
  get hasWork(): boolean {
    return this.openOperationCount > 0 || this.openStreamCount > 0 || this.waitsFor !== undefined;
  }

  addOperation(): void {
    this.openOperationCount += 1;
    this.hasStartedOperation = true;
    this.expectsOperation = false;
    if (this.waitsFor === 'first') this.waitsFor = undefined;
    this.clearWait();
  }

  removeOperation(): void {
    this.openOperationCount -= 1;
    resetAsyncResourceCounts();
    this.onChange();
  }

  /** Calls `callback`, and records whether its synchronous part started async work. */
  invokeCallback<Result>(callback: () => Result): Result {
    const stopCounting = countAsyncResources();
    let result: Result | undefined;
    try {
      return (result = callback());
    } finally {
      const count = stopCounting();
      this.isAsyncCallback = isPromise(result);
      this.hasStartedAsyncWork = count > (this.isAsyncCallback ? 1 : 0);
    }
  }

  /** For a callback that has returned a value. Returns whether it may have left work running. */
  detectDeferredWork(isRoot: boolean): boolean {
    // An async callback has normally awaited what it started, unless its run has no operation.
    const hasUnawaitedWork =
      this.hasStartedAsyncWork && (!this.isAsyncCallback || (isRoot && !this.hasStartedOperation));
    const isDeferred = hasUnawaitedWork || this.expectsOperation || this.openOperationCount > 0;
    if (isDeferred) this.waitsFor = 'all';
    return isDeferred;
  }

  /** The code that feeds a stream may make calls until it ends, with gaps between them. */
  addStreams(streams: object[], operation: Operation, onError: (error: unknown) => void): void {
    this.isStreamEndObservable = streams.length > 0 && streams.every(isPlatformStream);
    const mayStartLater =
      this.openOperationCount === 0 && !(this.isStreamEndObservable && this.hasStartedOperation);
    if (mayStartLater || this.expectsOperation) this.waitsFor = 'first';
    const observer: StreamObserver = {
      onOpen: () => {
        this.openStreamCount += 1;
        this.unclosedStreamCount += 1;
        this.clearWait();
        operation.isDrivenByReader = true;
        this.markIdleIfUnread(operation);
      },
      onClose: (error) => {
        this.unclosedStreamCount -= 1;
        if (operation.ended) return;
        this.openStreamCount -= 1;
        if (error) {
          this.waitsFor = undefined;
          onError(error);
        }
        this.onChange();
      },
    };
    for (const stream of streams) tryRead(() => bindStream(stream, operation.context, observer));
  }

  /** Starts the `unreadTimeoutMs` of `operation` if only its streams keep it open. */
  markIdleIfUnread(operation: Operation): void {
    if (this.openStreamCount > 0 && this.openOperationCount === 0)
      markIdle(operation, performance.now());
  }

  /** Returns whether the span may end. If only deferred work is pending, starts the wait for it. */
  checkDone(idleSince: number, isAborted: boolean): boolean {
    if (this.openOperationCount > 0 || this.openStreamCount > 0) return false;
    if (this.waitsFor && !isAborted)
      this.cancelWait ??= runSafely(() => waitForDeferredWork(idleSince, () => this.stopWaiting()));
    else this.clearWait();
    return !this.isWaiting;
  }

  /** Stops waiting for streams and deferred work. Open operations still count. */
  stopWaiting(): void {
    this.openStreamCount = 0;
    this.waitsFor = undefined;
    this.onChange();
  }

  private clearWait(): void {
    this.cancelWait?.();
    this.cancelWait = undefined;
  }
}
