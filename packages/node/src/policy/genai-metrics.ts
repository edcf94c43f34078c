// Frameworks record GenAI metrics of their own, with our metrics' names and the model's tool names.
import type { Attributes, Context, Meter, MeterProvider, MetricOptions } from '@opentelemetry/api';
import { Attr } from '@spanglass/semconv';
import { isGenAiName } from './classify-value.ts';
import { overrideFields } from './content-policy.ts';
import { hasRecentTracedCall } from './duplicate-spans.ts';
import { filterAttributes } from './filter-attributes.ts';
import { getCallerOrigin } from './origin.ts';

type RecordValue = (value: number, attributes?: Attributes, context?: Context) => void;

const RECORD_METHODS = {
  createCounter: 'add',
  createUpDownCounter: 'add',
  createHistogram: 'record',
  createGauge: 'record',
} as const;

function isDuplicateMeasurement(name: string, attributes: Attributes): boolean {
  if (name.startsWith('gen_ai.client.'))
    return hasRecentTracedCall('model', attributes[Attr.requestModel]);
  return (
    name.startsWith('gen_ai.execute_tool.') &&
    hasRecentTracedCall('tool', attributes[Attr.toolName])
  );
}

function wrapMeter(meter: Meter, onRecord: () => void): Meter {
  const factories = Object.entries(RECORD_METHODS).map(([factory, method]) => {
    function createInstrument(name: string, options?: MetricOptions): object {
      const instrument = meter[factory as keyof typeof RECORD_METHODS](name, options);
      const isGenAi = isGenAiName(name);
      const trustLevel = isGenAi && getCallerOrigin() === 'library' ? 'library' : 'genai';
      const recordValue: RecordValue = (value, attributes = {}, context) => {
        if (isGenAi && isDuplicateMeasurement(name, attributes)) return;
        const labels = isGenAi
          ? filterAttributes(attributes, () => trustLevel, { allowsContent: false })
          : attributes;
        Reflect.get(instrument, method).call(instrument, value, labels, context);
        onRecord();
      };
      return overrideFields(instrument, { [method]: recordValue });
    }
    return [factory, createInstrument];
  });
  return overrideFields(meter, Object.fromEntries(factories));
}

/**
 * In third-party GenAI metrics, drops the labels that hold content and the calls that Spanglass also
 * measures. Calls `onRecord` for each measurement of any synchronous instrument.
 */
export const wrapMeterProvider = (provider: MeterProvider, onRecord: () => void): MeterProvider =>
  overrideFields(provider, {
    getMeter: (...scope: Parameters<MeterProvider['getMeter']>) =>
      wrapMeter(provider.getMeter(...scope), onRecord),
  });
