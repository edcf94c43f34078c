// This entry imports jest globals. Code that runs outside jest imports a subpath instead.
export * from './conformance/describe-conformance.ts';
export * from './conformance/observe.ts';
export * from './conformance/subject.ts';
export * from './install-package.ts';
export * from './frameworks/describe-framework.ts';
export * from './frameworks/subject.ts';
export * from './memory-telemetry.ts';
export * from './otlp-receiver.ts';
export * from './provider/index.ts';
export * from './run-program.ts';
export * from './shared-data.ts';
