// The baseline: Spanglass's attributes and metrics, recorded directly through the OpenTelemetry API.
import type { Attributes } from '@opentelemetry/api';
import { Metric } from '@spanglass/semconv';
import type OpenAI from 'openai';
import type {
  ChatCompletion,
  ChatCompletionChunk,
  ChatCompletionCreateParams,
} from 'openai/resources/chat/completions';
import type { LoadModule } from '../harness/suite.ts';

export function createManualInstrumentation(
  loadModule: LoadModule,
): <Client>(client: Client) => Client {
  const { context, metrics, SpanKind, trace } = loadModule(
    '@opentelemetry/api',
  ) as typeof import('@opentelemetry/api');
  const tracer = trace.getTracer('baseline');
  const meter = metrics.getMeter('baseline');
  const [duration, firstChunk, inputPerCall, outputPerCall] = [
    Metric.inferenceDuration,
    Metric.timeToFirstChunk,
    Metric.inputTokensPerCall,
    Metric.outputTokensPerCall,
  ].map(({ name, buckets }) =>
    meter.createHistogram(name, { advice: { explicitBucketBoundaries: buckets } }),
  );
  const [inputTokens, outputTokens, cost] = [
    Metric.inputTokens,
    Metric.outputTokens,
    Metric.cost,
  ].map(({ name }) => meter.createCounter(name));

  async function createCompletion(
    openai: OpenAI,
    request: ChatCompletionCreateParams,
  ): Promise<unknown> {
    const labels: Attributes = {
      'gen_ai.operation.name': 'chat',
      'gen_ai.provider.name': 'openai',
      'gen_ai.request.model': request.model,
      'server.address': 'api.openai.com',
      'server.port': 443,
    };
    const span = tracer.startSpan(`chat ${request.model}`, {
      kind: SpanKind.CLIENT,
      attributes: labels,
    });
    const startedAt = performance.now();

    function endSpan(
      { id, model, usage }: ChatCompletion | ChatCompletionChunk,
      reason: unknown,
      firstChunkAt?: number,
    ): void {
      const { prompt_tokens: input = 0, completion_tokens: output = 0 } = usage ?? {};
      const usd = (input * 0.15 + output * 0.6) / 1e6;
      const firstChunkSeconds = firstChunkAt && (firstChunkAt - startedAt) / 1000;
      span.setAttributes({
        'openai.api.type': 'chat_completions',
        'gen_ai.request.temperature': request.temperature ?? undefined,
        'gen_ai.request.stream': request.stream ?? undefined,
        'gen_ai.response.id': id,
        'gen_ai.response.model': model,
        'gen_ai.response.finish_reasons': [reason as string],
        'gen_ai.response.time_to_first_chunk': firstChunkSeconds,
        'gen_ai.usage.input_tokens': input,
        'gen_ai.usage.output_tokens': output,
        'spanglass.cost.usd': usd,
        'spanglass.cost.source': 'catalog',
      });
      labels['gen_ai.response.model'] = model;
      const byModality = { ...labels, 'gen_ai.token.modality': 'unknown' };
      duration?.record((performance.now() - startedAt) / 1000, labels);
      if (firstChunkSeconds) firstChunk?.record(firstChunkSeconds, labels);
      inputPerCall?.record(input, labels);
      outputPerCall?.record(output, labels);
      inputTokens?.add(input, byModality);
      outputTokens?.add(output, byModality);
      cost?.add(usd, labels);
      span.end();
    }

    const result = await context.with(trace.setSpan(context.active(), span), () =>
      openai.chat.completions.create(request),
    );
    if ('choices' in result) {
      endSpan(result, result.choices[0]?.finish_reason);
      return result;
    }
    // Iterates in the application's loop, so the stream has no wrapper.
    return async (read: (chunk: ChatCompletionChunk) => void) => {
      let firstChunkAt, lastChunk, reason;
      for await (const chunk of result) {
        firstChunkAt ??= performance.now();
        reason = chunk.choices[0]?.finish_reason ?? reason;
        read((lastChunk = chunk));
      }
      if (lastChunk) endSpan(lastChunk, reason, firstChunkAt);
    };
  }

  return <Client>(client: Client) =>
    ({
      chat: {
        completions: {
          create: (request: ChatCompletionCreateParams) =>
            createCompletion(client as OpenAI, request),
        },
      },
    }) as Client;
}
