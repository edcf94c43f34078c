// A file in `dev-packages/benchmarks/suites` exports one `suite`. Each of its subjects runs in a separate process.

/** A `require` that resolves from the subject's installation directory. */
// oxlint-disable-next-line typescript/no-explicit-any -- peers are not installed during type checking
export type LoadModule = (name: string) => any;

export interface SubjectInstance {
  /** Returns the number of ended spans. Omitted if spans are exported to the OTLP receiver. */
  getSpanCount?(): number;
  /** Returns the number of attributes that the SDK's count limit has dropped. */
  getDroppedAttributeCount?(): number;
  /** Waits until the spans have been exported. */
  flush?(): Promise<unknown>;
  /** For a subject that wraps a client instead of patching its class. */
  wrap?<Client>(client: Client): Client;
  /** For a baseline that wraps the entire call. */
  wrapCall?(call: () => Promise<unknown>): Promise<unknown>;
}

export type WorkloadKey = [suite: string, workload: string];

export interface Subject {
  /** A `baseline` records its spans directly through the OpenTelemetry API. */
  role: 'uninstrumented' | 'baseline' | 'spanglass' | 'peer';
  /** Installed outside the workspace. Defaults to this package's dependencies. */
  packages?: string[];
  /** The uninstrumented subject with the same SDK version. Defaults to the suite's first subject. */
  uninstrumentedSubject?: string;
  recordsMetrics?: boolean;
  /** True if it exports over OTLP. It then runs only in workloads with `includesExport`. */
  exports?: boolean;
  /** Runs before the SDK is loaded. */
  start(
    loadModule: LoadModule,
    capturesContent: boolean,
    workloadKey: WorkloadKey,
  ): SubjectInstance | Promise<SubjectInstance>;
}

export interface Workload {
  /** Calls in one round, which should take about a fifth of a second. */
  callsPerRound: number;
  content?: boolean;
  includesExport?: boolean;
  /** Returns a function that prepares one call, untimed, and returns the call to time. */
  prepare(
    loadModule: LoadModule,
    wrap: <Client>(client: Client) => Client,
  ): Promise<() => () => Promise<unknown>> | (() => () => Promise<unknown>);
}

export interface Suite {
  title: string;
  subjects: Record<string, Subject>;
  workloads: Record<string, Workload>;
}

export async function loadSuite(name: string): Promise<Suite> {
  return ((await import(`../suites/${name}.ts`)) as { suite: Suite }).suite;
}
