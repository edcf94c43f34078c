import { expect, test } from '@jest/globals';
import { trace } from '@opentelemetry/api';
import { useTelemetry } from '@spanglass/test-utils';
import { enabledInstrumentors, wrapMethod } from '../../src/patching/wrap-method.ts';
import { pinProviders } from '../../src/runtime/providers.ts';

const telemetry = useTelemetry();

function callDoublyWrappedMethod(instrumentor: string): void {
  const client = { create: Object.assign(() => {}, { __wrapped: true }) };
  enabledInstrumentors.add(instrumentor);
  wrapMethod(instrumentor, client, 'create', (original, self) => original.call(self));
  client.create();
}

test('the conflict warning reports double counting only without register()', () => {
  callDoublyWrappedMethod('first');
  pinProviders({ tracerProvider: trace.getTracerProvider(), flush: async () => {} });
  callDoublyWrappedMethod('second');
  expect(telemetry.warnings).toEqual([
    expect.stringMatching(/first SDK, so its calls and tokens may be counted twice/),
    expect.stringMatching(/second SDK.*removes the duplicate usage.*disabledInstrumentations/),
  ]);
});
