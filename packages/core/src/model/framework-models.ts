// Shared code that converts a framework's representation of a model call.
import type { Attributes } from '@opentelemetry/api';
import { asCount, asNumber, memoizeByString, type Usage } from '@spanglass/protocols';
import { Attr } from '@spanglass/semconv';
import type { Interceptor } from '../patching/wrap-method.ts';
import { rejectOnNextTurn } from '../runtime/rejections.ts';
import { asLabel, asLabels } from '../runtime/attribute-values.ts';
import { runSafely } from '../runtime/warnings.ts';
import type { ModelCall, RejectedCall } from './model-call.ts';
import { performCall } from './perform-call.ts';

const PROVIDERS: [label: RegExp, provider: string][] = [
  [/bedrock/, 'aws.bedrock'],
  [/vertex/, 'gcp.vertex_ai'],
  [/^google/, 'gcp.gemini'],
  [/^azure/, 'azure.ai.openai'],
  [/^xai/, 'x_ai'],
  [/^mistral/, 'mistral'],
  [/^together/, 'together'],
  [/^moonshot/, 'moonshot_ai'],
];

const matchProviderLabel = memoizeByString((label) => {
  const text = label.toLowerCase();
  return PROVIDERS.find(([pattern]) => pattern.test(text))?.[1] ?? text.replace(/\..*/s, '');
});

/** Converts a framework's provider `label`, such as `google_genai`, to `gen_ai.provider.name`. */
export function normalizeProviderName(label: unknown): string {
  return matchProviderLabel(asLabel(label) ?? 'unknown');
}

// oxlint-disable-next-line require-yield -- the stream rejects at its first read
async function* createRejectedStream(rejection: Error): AsyncGenerator<never> {
  await rejectOnNextTurn(rejection);
}

/** Traces a model method that returns a promise or, if `isStreaming`, an async generator. */
export function traceModelMethod(
  isStreaming: boolean,
  startCall: (model: unknown, parameters: unknown[]) => ModelCall | RejectedCall | undefined,
): Interceptor {
  return (original, self, parameters) => {
    const call = runSafely(() => startCall(self, parameters));
    if (isStreaming && call?.rejection) return createRejectedStream(call.rejection);
    return performCall(call, original, self, parameters);
  };
}

type FrameworkTokenCounts = Partial<
  Record<'input' | 'output' | 'cacheRead' | 'cacheWrite' | 'reasoning', unknown>
>;

/** Frameworks report missing counts as 0, so 0 is kept only for `output` with a nonzero `input`. */
export function toFrameworkUsage(counts: FrameworkTokenCounts): Usage | undefined {
  const input = asCount(counts.input) || undefined;
  const output = asCount(counts.output);
  if (!input && !output) return undefined;
  return {
    input,
    output,
    cacheRead: asCount(counts.cacheRead) || undefined,
    cacheWrite: asCount(counts.cacheWrite) || undefined,
    reasoning: asCount(counts.reasoning) || undefined,
  };
}

export interface FrameworkSettings {
  maxTokens?: unknown;
  maxOutputTokens?: unknown;
  temperature?: unknown;
  topP?: unknown;
  topK?: unknown;
  stopSequences?: unknown;
  frequencyPenalty?: unknown;
  presencePenalty?: unknown;
  seed?: unknown;
}

export function readFrameworkSettings(settings: FrameworkSettings, stop?: unknown): Attributes {
  return {
    [Attr.requestMaxTokens]: asCount(settings.maxOutputTokens ?? settings.maxTokens),
    [Attr.requestTemperature]: asNumber(settings.temperature),
    [Attr.requestTopP]: asNumber(settings.topP),
    [Attr.requestTopK]: asNumber(settings.topK),
    [Attr.requestStopSequences]: asLabels(stop ?? settings.stopSequences),
    [Attr.requestFrequencyPenalty]: asNumber(settings.frequencyPenalty),
    [Attr.requestPresencePenalty]: asNumber(settings.presencePenalty),
    [Attr.requestSeed]: asNumber(settings.seed),
  };
}
