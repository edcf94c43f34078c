// Replaces `@opentelemetry/api` for the bundled SDK 3, which imports two names that API 1.10 added.
// Without it, the bundle fails to link against an application's API 1.9.
export * from '@opentelemetry/api';

export const SeverityNumber = { UNSPECIFIED: 0 };

export const createNoopLogger = () => ({ emit() {}, enabled: () => false });
