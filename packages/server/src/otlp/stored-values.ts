// Converts OTLP values as the Collector's ClickHouse exporter does, so that both write equal rows.
import type { StoredAttributes } from '@spanglass/store';
import type {
  AnyValue,
  WithAttributes,
  EnumValue,
  EncodedId,
  Integer,
  KeyValue,
} from './otlp-types.ts';

const ID_DIGITS = { trace: 32, span: 16 };
const NANOSECONDS_PER_SECOND = 1_000_000_000n;
/** ClickHouse's DateTime64 ends in 2262, and the date type of the partition key ends in 2106. */
const MAX_TIME_NS = BigInt(Date.UTC(2100, 0)) * 1_000_000n;

// ClickHouse rejects JSON that contains a lone surrogate.
export const toStoredText = (text: string | undefined): string => (text ?? '').toWellFormed();

const asBuffer = (bytes: Uint8Array): Buffer =>
  Buffer.from(bytes.buffer, bytes.byteOffset, bytes.length);

/** Returns '' for an absent or all-zero `id`. */
export function toStoredId(id: EncodedId | undefined, kind: keyof typeof ID_DIGITS): string {
  if (!id?.length) return '';
  const hex = typeof id === 'string' ? id.toLowerCase() : asBuffer(id).toString('hex');
  if (hex.length !== ID_DIGITS[kind] || /[^\da-f]/.test(hex))
    throw new RangeError(`a ${kind} id is not ${ID_DIGITS[kind]} hex digits`);
  return /^0*$/.test(hex) ? '' : hex;
}

/** Returns '' for an unknown enum number, which a later OTLP version may define. */
export function toStoredEnum(
  enumValue: EnumValue | undefined,
  prefix: string,
  names: readonly string[],
): string {
  if (Number.isInteger(Number(enumValue ?? 0))) return names[Number(enumValue ?? 0)] ?? '';
  const matchingName = names.find(
    (name) => `${prefix}_${name}`.toUpperCase() === String(enumValue).toUpperCase(),
  );
  if (!matchingName) throw new RangeError(`a ${prefix} is neither a number nor one of its names`);
  return matchingName;
}

function toIntegerString(integer: Integer, fieldDescription: string): string {
  const text = integer.toString();
  if (!/^-?\d{1,20}$/.test(text))
    throw new RangeError(`${fieldDescription} is not a 64-bit integer`);
  return text;
}

export function parseNanoseconds(time: Integer | undefined): bigint {
  return time ? BigInt(toIntegerString(time, 'a time in nanoseconds')) : 0n;
}

export function toStoredTime(time: bigint): string {
  if (time < 0n || time >= MAX_TIME_NS)
    throw new RangeError(`the time ${time} is not between 1970 and 2100`);
  const seconds = new Date(Number(time / NANOSECONDS_PER_SECOND) * 1000).toISOString().slice(0, 20);
  return `${seconds}${String(time % NANOSECONDS_PER_SECOND).padStart(9, '0')}Z`;
}

function asJson(value: AnyValue | null | undefined): string {
  if (value?.arrayValue) return `[${(value.arrayValue.values ?? []).map(asJson).join()}]`;
  if (value?.kvlistValue) return `{${(value.kvlistValue.values ?? []).map(asJsonMember).join()}}`;
  const text = toStoredValue(value);
  if (value?.stringValue != null || value?.bytesValue != null) return JSON.stringify(text);
  return /^$|NaN|Infinity/.test(text) ? 'null' : text;
}

const asJsonMember = ({ key, value }: KeyValue): string =>
  `${JSON.stringify(toStoredText(key))}:${asJson(value)}`;

export function toStoredValue(value: AnyValue | null | undefined): string {
  if (!value) return '';
  if (value.stringValue != null) return toStoredText(value.stringValue);
  if (value.arrayValue || value.kvlistValue) return asJson(value);
  const { bytesValue: bytes } = value;
  if (bytes != null) return typeof bytes === 'string' ? bytes : asBuffer(bytes).toString('base64');
  if (value.intValue != null) return toIntegerString(value.intValue, 'an intValue');
  if (value.boolValue != null && !/^(true|false)$/.test(String(value.boolValue)))
    throw new RangeError('a boolValue is neither true nor false');
  return (value.doubleValue ?? value.boolValue ?? '').toString();
}

export function toStoredAttributes(message: WithAttributes | null | undefined): StoredAttributes {
  const attributes: StoredAttributes = {};
  for (const { key, value } of message?.attributes ?? [])
    attributes[toStoredText(key)] = toStoredValue(value);
  return attributes;
}
