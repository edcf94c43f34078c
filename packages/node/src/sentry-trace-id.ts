// By default Sentry 11 keeps its spans outside OpenTelemetry's context, so no parent span has the
// trace id. Every copy of Sentry, bundled or not, shares its state through `globalThis.__SENTRY__`.
import { isValidTraceId } from '@opentelemetry/api';
import { type IdGenerator, RandomIdGenerator } from '@opentelemetry/sdk-trace';
import { tryRead } from '@spanglass/protocols';

interface SentryScope {
  refs?: { span?: WeakRef<{ spanContext(): { traceId: string } }> };
  getPropagationContext(): { traceId: string };
}

interface SentryCarrier {
  acs?: { getCurrentScope(): SentryScope; getIsolationScope(): SentryScope };
  defaultIsolationScope?: SentryScope;
}

type SentryGlobal = { __SENTRY__?: { version: string } & Record<string, SentryCarrier> };

/** The trace id of Sentry's active span, else of the request that it is handling. */
function getSentryTraceId(): string | undefined {
  const { __SENTRY__: carriers } = globalThis as SentryGlobal;
  const { acs, defaultIsolationScope } = carriers?.[carriers.version] ?? {};
  if (!acs) return undefined;
  const scope = acs.getCurrentScope();
  const span = scope.refs?.span?.deref();
  if (span) return span.spanContext().traceId;
  // Outside a request, Sentry uses one trace id for the lifetime of the process.
  if (acs.getIsolationScope() === defaultIsolationScope) return undefined;
  return scope.getPropagationContext().traceId;
}

/** Generates random ids, except that a root span uses Sentry's current trace id. */
export function createIdGenerator(): IdGenerator {
  const randomGenerator = new RandomIdGenerator();
  return {
    generateSpanId: randomGenerator.generateSpanId,
    generateTraceId() {
      const traceId = tryRead(getSentryTraceId);
      return traceId && isValidTraceId(traceId) ? traceId : randomGenerator.generateTraceId();
    },
  };
}
