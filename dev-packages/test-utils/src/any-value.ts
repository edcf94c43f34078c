// Converts between JavaScript values and OTLP JSON's `AnyValue`.

export type Attributes = Record<string, unknown>;

interface AnyValue {
  stringValue?: string;
  boolValue?: boolean;
  intValue?: string;
  doubleValue?: number | 'NaN';
  bytesValue?: string;
  arrayValue?: { values?: AnyValue[] };
  kvlistValue?: { values?: KeyValue[] };
}

export interface KeyValue {
  key: string;
  value: AnyValue;
}

export function toAnyValue(value: unknown): AnyValue {
  if (value === undefined) return {};
  if (typeof value === 'string') return { stringValue: value };
  if (typeof value === 'boolean') return { boolValue: value };
  if (typeof value === 'number') {
    return Number.isInteger(value)
      ? { intValue: String(value) }
      : { doubleValue: Number.isNaN(value) ? 'NaN' : value };
  }
  if (Buffer.isBuffer(value)) return { bytesValue: value.toString('base64') };
  if (Array.isArray(value)) return { arrayValue: { values: value.map(toAnyValue) } };
  return { kvlistValue: { values: toKeyValues(value as Attributes) } };
}

export function toKeyValues(attributes: Attributes = {}): KeyValue[] {
  return Object.entries(attributes).map(([key, value]) => ({ key, value: toAnyValue(value) }));
}

function decodeAnyValue(value: AnyValue): unknown {
  if (value.intValue !== undefined) return Number(value.intValue);
  if (value.bytesValue !== undefined) return Buffer.from(value.bytesValue, 'base64');
  if (value.arrayValue) return (value.arrayValue.values ?? []).map(decodeAnyValue);
  if (value.kvlistValue) return decodeKeyValues(value.kvlistValue.values);
  return value.stringValue ?? value.boolValue ?? value.doubleValue;
}

export function decodeKeyValues(keyValues: KeyValue[] = []): Attributes {
  return Object.fromEntries(keyValues.map(({ key, value }) => [key, decodeAnyValue(value)]));
}
