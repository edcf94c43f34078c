import { afterEach } from '@jest/globals';
import type { ReadableSpan } from '@opentelemetry/sdk-trace';
import { enabledInstrumentors } from '@spanglass/core';
import { Attr } from '@spanglass/semconv';
import type { MemoryTelemetry } from '../memory-telemetry.ts';
import { type LoopbackProvider, type Script, startProvider, type Turn } from '../provider/index.ts';

export interface AgentSetup {
  /** The provider's origin. */
  url: string;
  fetch?: typeof fetch;
  prompt?: string;
  /** The body of the agent's one tool, `weather`. */
  weather?: (input: { city: string }) => unknown;
  signal?: AbortSignal;
}

/** An agent named `forecaster`, built with one framework over one provider package. */
export interface FrameworkSubject {
  /** The names of the instrumentors to enable. */
  instrumentors: string[];
  /** Resolves to the response text. */
  run(setup: AgentSetup): Promise<unknown>;
  /** Resolves to the framework's own stream of text. */
  stream(setup: AgentSetup): Promise<AsyncIterable<unknown>>;
  getChunkText(chunk: never): string;
}

export const FORECAST = 'It is sunny in Oslo all day today.';

export const WEATHER_TOOL_TURN: Turn = {
  toolCalls: [{ name: 'weather', arguments: { city: 'Oslo' } }],
  usage: { input: 400, output: 30 },
};

/** One tool call and then the final response, with 580 tokens in total. */
export const TOOL_LOOP: Turn[] = [
  WEATHER_TOOL_TURN,
  { text: FORECAST, usage: { input: 140, output: 10, cacheRead: 100 } },
];

/** Returns a function that starts a loopback provider, which is closed after each test. */
export function useProviders(): (script: Script) => Promise<LoopbackProvider> {
  const providers: LoopbackProvider[] = [];
  afterEach(() => Promise.all(providers.splice(0).map((provider) => provider.close())));
  return async (script) => {
    const provider = await startProvider(script);
    providers.push(provider);
    return provider;
  };
}

export function enableOnly(instrumentors: string[]): void {
  enabledInstrumentors.clear();
  for (const name of instrumentors) enabledInstrumentors.add(name);
}

export function getRunOutcomes(telemetry: MemoryTelemetry): unknown[] {
  const runs = telemetry.spans.filter(({ attributes }) => attributes[Attr.runRoot]);
  return runs.map(({ attributes }) => attributes[Attr.runOutcome]);
}

export const getErrorSpanNames = ({ spans }: MemoryTelemetry): string[] =>
  spans.filter(({ status }) => status.code === 2).map(({ name }) => name);

/** Returns each span's path of names from its root, in order of end time. */
export function getSpanPaths({ spans }: { spans: ReadableSpan[] }): string[] {
  const spansById = new Map(spans.map((span) => [span.spanContext().spanId, span]));
  const getPath = (span: ReadableSpan | undefined): string => {
    const parentId = span?.parentSpanContext?.spanId;
    return parentId
      ? `${getPath(spansById.get(parentId))} > ${span.name}`
      : (span?.name ?? 'missing');
  };
  return spans.map(getPath);
}

/** Reads the stream's text, and cancels it when `onText` returns true. */
export async function readText(
  subject: FrameworkSubject,
  setup: AgentSetup,
  onText?: () => unknown,
): Promise<string> {
  let text = '';
  for await (const chunk of await subject.stream(setup)) {
    text += subject.getChunkText(chunk as never);
    if (text && onText?.()) break;
  }
  return text;
}
