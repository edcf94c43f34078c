import type { Attributes } from '@opentelemetry/api';
import { Attr, type MetricDefinition } from '@spanglass/semconv';
import { runInterceptors, type Substitute } from '../runtime/call-interceptors.ts';
import type { Failure } from '../runtime/failure.ts';
import { Operation, type OperationOptions, type OperationOwner } from '../runtime/operation.ts';
import { pickMetricAttributes, recordMetric } from '../runtime/record-metric.ts';
import { runSafely } from '../runtime/warnings.ts';
import { getParentAgent } from './agent-run.ts';
import type { ResultListener } from './observe-result.ts';

export interface StepOptions extends Omit<OperationOptions, 'passDown'> {
  duration?: { metric: MetricDefinition; keys: readonly string[] };
  /** Its time counts as the run's tool time, and an interceptor may supply its result. */
  isToolTime?: boolean;
  /** The search query, which interceptors receive as the input. */
  query?: string | undefined;
  recordInput?(operation: Operation): void;
  recordResult?(operation: Operation, result: unknown): void;
}

const COMMON_KEYS = [Attr.operationName, Attr.agentName, Attr.feature, Attr.errorType];

export const pickStepMetricAttributes = (
  spanAttributes: Attributes,
  keys: readonly string[],
): Attributes => pickMetricAttributes(spanAttributes, [...COMMON_KEYS, ...keys]);

/** Any operation that is not a model call, a tool call or an agent. No method throws. */
export class Step implements OperationOwner, ResultListener {
  readonly role = 'step';
  readonly operation: Operation;
  readonly isSubstitutable: boolean;
  readonly substitute: Substitute | undefined;
  private readonly options: StepOptions;

  constructor(options: StepOptions) {
    this.options = options;
    this.operation = new Operation(this, options);
    runSafely(() => options.recordInput?.(this.operation));
    this.isSubstitutable = options.isToolTime === true;
    if (this.isSubstitutable)
      this.substitute = runInterceptors((interceptor) =>
        interceptor.substituteResult?.(this.operation, options.query),
      );
  }

  onReturn(value: unknown): void {
    this.end(undefined, { value });
  }

  onOpaqueReturn(): void {
    this.end();
  }

  onFailure(failure: Failure): void {
    this.end(failure);
  }

  abandon(endTimeMs: number): void {
    this.end(undefined, undefined, endTimeMs);
  }

  private end(failure?: Failure, result?: { value: unknown }, endTimeMs?: number): void {
    const { operation, options } = this;
    const { attributes, startedAt } = operation;
    const recordSummary = (endedAt: number): void => {
      if (options.isToolTime) {
        for (const { totals } of getParentAgent(operation)?.agentChain ?? [])
          totals.addToolInterval(startedAt, endedAt);
      }
      if (options.duration) {
        recordMetric(
          options.duration.metric,
          (endedAt - startedAt) / 1000,
          pickStepMetricAttributes(attributes, options.duration.keys),
        );
      }
      if (result) options.recordResult?.(operation, result.value);
    };
    operation.end(failure, recordSummary, endTimeMs);
  }
}

/** Returns undefined after an internal error, and the caller continues without telemetry. */
export function startStep(getOptions: () => StepOptions): Step | undefined {
  return runSafely(() => new Step(getOptions()));
}
