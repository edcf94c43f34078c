/**
 * The build replaces this with thread/main.ts, bundled with the exporters and gRPC. It is a string because
 * esbuild does not emit the file of `new Worker(new URL(...))`: a bundled application would fail to
 * start the thread, and export nothing.
 */
export const THREAD_SOURCE: string =
  'throw new Error("register() requires the built package in dist/")';
