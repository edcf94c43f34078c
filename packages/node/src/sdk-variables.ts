// SDK 3 reads no environment variables. sdk-node does, but it loads every exporter at startup.
import { diag, DiagConsoleLogger, type TextMapPropagator } from '@opentelemetry/api';
import {
  CompositePropagator,
  diagLogLevelFromString,
  W3CBaggagePropagator,
  W3CTraceContextPropagator,
} from '@opentelemetry/core';
import { B3InjectEncoding, B3Propagator } from '@opentelemetry/propagator-b3';
import {
  AlwaysOffSampler,
  AlwaysOnSampler,
  ParentBasedSampler,
  type Sampler,
  type SpanLimits,
  TraceIdRatioBasedSampler,
} from '@opentelemetry/sdk-trace';
import { readEnumVariable, readEnumListVariable, readNumberVariable } from './environment.ts';

const ROOT_SAMPLERS: Record<string, () => Sampler> = {
  always_on: () => new AlwaysOnSampler(),
  always_off: () => new AlwaysOffSampler(),
  traceidratio: () =>
    new TraceIdRatioBasedSampler(readNumberVariable('OTEL_TRACES_SAMPLER_ARG', 0, 1) ?? 1),
};
const PARENT_BASED_PREFIX = 'parentbased_';

/** The default ignores the parent's decision, so that calls under an unsampled parent are recorded. */
export function readSampler(): Sampler {
  const names = Object.keys(ROOT_SAMPLERS).flatMap((root) => [root, PARENT_BASED_PREFIX + root]);
  const name = readEnumVariable('OTEL_TRACES_SAMPLER', names) ?? 'always_on';
  const root = ROOT_SAMPLERS[name.replace(PARENT_BASED_PREFIX, '')]!();
  return name.startsWith(PARENT_BASED_PREFIX) ? new ParentBasedSampler({ root }) : root;
}

const PROPAGATORS: Record<string, () => TextMapPropagator> = {
  tracecontext: () => new W3CTraceContextPropagator(),
  baggage: () => new W3CBaggagePropagator(),
  b3: () => new B3Propagator(),
  b3multi: () => new B3Propagator({ injectEncoding: B3InjectEncoding.MULTI_HEADER }),
};

export function readPropagator(): TextMapPropagator {
  const choices = [...Object.keys(PROPAGATORS), 'none'];
  const names = readEnumListVariable('OTEL_PROPAGATORS', choices) ?? ['tracecontext', 'baggage'];
  const propagators = names.includes('none') ? [] : names.map((name) => PROPAGATORS[name]!());
  return new CompositePropagator({ propagators });
}

export function readAttributeCountLimit(itemType: string): number | undefined {
  return (
    readNumberVariable(`OTEL_${itemType}_ATTRIBUTE_COUNT_LIMIT`) ??
    readNumberVariable('OTEL_ATTRIBUTE_COUNT_LIMIT')
  );
}

/** Omits the value length limit, which the batcher applies. */
export function readSpanLimits(): SpanLimits {
  return {
    attributeCountLimit: readAttributeCountLimit('SPAN'),
    attributePerEventCountLimit: readAttributeCountLimit('EVENT'),
    attributePerLinkCountLimit: readAttributeCountLimit('LINK'),
    eventCountLimit: readNumberVariable('OTEL_SPAN_EVENT_COUNT_LIMIT'),
    linkCountLimit: readNumberVariable('OTEL_SPAN_LINK_COUNT_LIMIT'),
  };
}

export function applyLogLevel(): void {
  const levels = ['none', 'error', 'warn', 'info', 'debug', 'verbose', 'all'];
  const level = readEnumVariable('OTEL_LOG_LEVEL', levels);
  if (!level) return;
  const logLevel = diagLogLevelFromString(level);
  diag.setLogger(new DiagConsoleLogger(), { logLevel, suppressOverrideMessage: true });
}
