import {
  type CallStep,
  type CaseStep,
  formatStepLabel,
  isModelStep,
  type ModelStep,
} from '@spanglass/analysis/cases';
import { getPolicy } from '@spanglass/core';
import { computeShortHash } from '@spanglass/redaction';

/** A difference between a replay's calls and the recorded steps. */
export interface Departure {
  /** The 1-based step number in the case. Absent for a call that has no recorded step. */
  step?: number;
  message: string;
}

/** Concurrent calls can start in a different order, so this many queued steps are searched. */
const MAX_LOOKAHEAD_STEPS = 1000;
const MAX_VALUE_CHARS = 200;

/** Redacts and truncates `value`, since it may contain a real secret and test output is logged. */
export function formatValue(value: unknown): string {
  const { text } = getPolicy().privacy.captureJson(value);
  return text.length > MAX_VALUE_CHARS ? `${text.slice(0, MAX_VALUE_CHARS)}…` : text;
}

const getQueueKey = (step: CaseStep): string =>
  `${isModelStep(step) ? 'model' : formatStepLabel(step)} ${step.operation ?? ''}`;

/** Matches each call to an unused recorded step, and collects the departures. */
export class StepMatcher {
  readonly departures: Departure[] = [];
  /** One message for each returned step whose result was changed by redaction. */
  readonly maskedResults: string[] = [];
  private readonly steps: readonly CaseStep[];
  /** The indexes of the unused steps, keyed by `getQueueKey()`. */
  private readonly queues: Map<string, number[]>;
  private readonly argumentHashes = new Map<CaseStep, string>();
  private lastIndex: number | undefined;

  constructor(steps: readonly CaseStep[], isLive: boolean) {
    this.steps = steps;
    for (const step of steps)
      if ('arguments' in step) this.argumentHashes.set(step, computeShortHash(step.arguments));
    const replayedIndexes = [...steps.keys()].filter(
      (index) => !isLive || !isModelStep(steps[index]!),
    );
    this.queues = Map.groupBy(replayedIndexes, (index) => getQueueKey(steps[index]!));
  }

  /** Dequeues the first step that matches, trying `predicates` in order, or else the first step. */
  private takeStep<Step extends CaseStep>(
    call: Step,
    predicates: ((step: Step) => boolean)[],
  ): Step | undefined {
    const queue = this.queues.get(getQueueKey(call)) ?? [];
    const candidateIndexes = queue.slice(0, MAX_LOOKAHEAD_STEPS);
    let queueIndex = -1;
    for (const predicate of predicates)
      if (queueIndex < 0)
        queueIndex = candidateIndexes.findIndex((index) => predicate(this.steps[index] as Step));
    const [index] = queue.splice(Math.max(queueIndex, 0), 1);
    if (index === undefined) return undefined;
    this.lastIndex = index;
    return this.steps[index] as Step;
  }

  private addDeparture(message: string): void {
    const step = this.lastIndex! + 1;
    this.departures.push({ step, message: `step ${step}: ${message}` });
  }

  takeCall(call: CallStep): CallStep | undefined {
    const argumentsHash =
      call.arguments === undefined ? undefined : computeShortHash(call.arguments);
    const matchesArguments = (step: CallStep): boolean =>
      !argumentsHash || (this.argumentHashes.get(step) ?? argumentsHash) === argumentsHash;
    const step = this.takeStep(call, [matchesArguments]);
    if (!step) return undefined;
    const label = formatStepLabel(step);
    if (step.masked?.length)
      this.maskedResults.push(
        `step ${this.lastIndex! + 1}: ${label} returned a replacement for ${step.masked.join(', ')}`,
      );
    if (!matchesArguments(step))
      this.addDeparture(
        `${label} was called with ${formatValue(call.arguments)}, not ${formatValue(step.arguments)}`,
      );
    const nextModelIndex = this.queues.get(getQueueKey({ model: '' }))?.[0] ?? Infinity;
    if (nextModelIndex < this.lastIndex!)
      this.addDeparture(`${label} was called before the model call of step ${nextModelIndex + 1}`);
    return step;
  }

  takeModel(call: ModelStep): ModelStep | undefined {
    const hasSameCaller = ({ agent, model }: ModelStep): boolean =>
      agent === call.agent && model === call.model;
    return this.takeStep(call, [
      (step) => hasSameCaller(step) && step.promptHash === call.promptHash,
      hasSameCaller,
    ]);
  }

  /** Describes the current position, for a message about a call that has no step. */
  get positionText(): string {
    const { lastIndex, steps } = this;
    return lastIndex === undefined
      ? 'before its first step'
      : `after step ${lastIndex + 1} (${formatStepLabel(steps[lastIndex]!)})`;
  }

  /** Returns one departure for each range of consecutive unused steps. */
  getUnusedStepDepartures(): Departure[] {
    const unusedIndexes = new Set([...this.queues.values()].flat().sort((a, b) => a - b));
    return [...unusedIndexes]
      .filter((index) => !unusedIndexes.has(index - 1))
      .map((rangeStart) => {
        let rangeEnd = rangeStart;
        while (unusedIndexes.has(rangeEnd + 1)) rangeEnd += 1;
        const labels = new Set(this.steps.slice(rangeStart, rangeEnd + 1).map(formatStepLabel));
        const range =
          rangeEnd > rangeStart
            ? `steps ${rangeStart + 1} to ${rangeEnd + 1}`
            : `step ${rangeStart + 1}`;
        return {
          step: rangeStart + 1,
          message: `${range}: no call of ${[...labels].join(' or ')}`,
        };
      });
  }
}
