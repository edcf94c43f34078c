/**
 * The log records and span events that Spanglass emits. Each comment becomes a row of
 * docs/reference/semantic-conventions.md.
 */
export const EventName = {
  /** Log record: a run started. Includes the run's ids, agent name and input hash. */
  runStarted: 'spanglass.run.started',
  /** Log record: a run ended. Includes the run span's outcome, totals and error, but no content. */
  runFinished: 'spanglass.run.finished',
  /** Log record: a tool with side effects ran. The tool's span has the same attributes. */
  audit: 'spanglass.audit',
  /** Log record: user feedback or a check result. May be emitted days after the run. */
  evaluation: 'gen_ai.evaluation.result',
  /** Log record: a model call's content, in `EVENT_ONLY` and `SPAN_AND_EVENT` modes */
  inferenceDetails: 'gen_ai.client.inference.operation.details',
  /** Log record: any other operation's content, in the same modes */
  operationDetails: 'spanglass.operation.details',
  /** Span event: one HTTP attempt of a retried call, with its status code and retry delay */
  attempt: 'spanglass.attempt',
  /** Span event: the error that ended the operation */
  exception: 'exception',
} as const;
