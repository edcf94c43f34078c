import { context, ROOT_CONTEXT } from '@opentelemetry/api';
import type { ThreadCommand, ThreadReport, ThreadData } from './thread-messages.ts';
import { THREAD_SOURCE } from './thread-source.ts';

export interface ExportThread {
  post(command: ThreadCommand, transfer?: ArrayBuffer[]): void;
  /** Handles the reports that have arrived, without the event loop. */
  poll(): void;
  /** Blocks until a report arrives or `timeoutMs` elapses. */
  waitForReport(timeoutMs: number): void;
  stop(): void;
}

/**
 * Starts the unrefed worker that sends the requests. The calling thread can wait for it
 * synchronously where no promise settles: in `process.exit()`, an uncaught exception or a fatal signal.
 */
export function startExportThread(
  onReport: (report: ThreadReport) => void,
  onCrash: (error: Error) => void,
): ExportThread {
  const { MessageChannel, Worker, receiveMessageOnPort } =
    process.getBuiltinModule('node:worker_threads');
  // The thread's handles outlive the call that started it, and must not retain its span.
  return context.with(ROOT_CONTEXT, (): ExportThread => {
    const { port1: port, port2 } = new MessageChannel();
    const reportCount = new Int32Array(new SharedArrayBuffer(4));
    const worker = new Worker(THREAD_SOURCE, {
      name: 'spanglass export',
      eval: true,
      workerData: { port: port2, reportCount } satisfies ThreadData,
      transferList: [port2],
      // The application's preloads must not run in this thread.
      execArgv: [],
      env: { ...process.env, NODE_OPTIONS: '' },
      stdout: true,
      stderr: true,
    });
    worker.on('error', onCrash).unref();
    port.on('message', onReport).unref();

    function pollReports(): boolean {
      let hasReport = false;
      for (let receivedMessage; (receivedMessage = receiveMessageOnPort(port)); hasReport = true)
        onReport(receivedMessage.message);
      return hasReport;
    }

    return {
      post: (command, transfer) => port.postMessage(command, { transfer }),
      poll: pollReports,
      waitForReport(timeoutMs) {
        const previousCount = Atomics.load(reportCount, 0);
        if (pollReports()) return;
        Atomics.wait(reportCount, 0, previousCount, timeoutMs);
        pollReports();
      },
      stop() {
        port.close();
        void worker.terminate();
      },
    };
  });
}
