import { BINARY_MESSAGES } from '@spanglass/server';

function encodeMessage(typeName: string, message: object): Buffer {
  const type = BINARY_MESSAGES.lookupType(typeName);
  return Buffer.from(type.encode(type.fromObject(message)).finish());
}

/** Encodes an OTLP JSON request. A base64 string in place of a span or log record is sent as those bytes. */
export function encodeProtobuf(request: object): Buffer {
  const converted = JSON.parse(JSON.stringify(request), (key, value) => {
    if (key.endsWith('Id'))
      return typeof value === 'string' ? Buffer.from(value, 'hex') : Buffer.from(value);
    if (key !== 'spans' && key !== 'logRecords') return value;
    return value.map((item: object | string) =>
      typeof item === 'string' ? item : encodeMessage(key === 'spans' ? 'Span' : 'LogRecord', item),
    );
  });
  return encodeMessage('resourceLogs' in request ? 'Logs' : 'Traces', converted);
}
