import { existsSync, readdirSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { fileURLToPath } from 'node:url';
import { describe, test } from '@jest/globals';
import type { ReadableSpan } from '@opentelemetry/sdk-trace';
import { Attr } from '@spanglass/semconv';
import { Ajv2020, type ValidateFunction } from 'ajv/dist/2020.js';
import type { Reply } from './provider/index.ts';

const DATA_DIRECTORY = fileURLToPath(new URL('../../../../shared/data', import.meta.url));

export const getSharedDataPath = (...path: string[]): string => join(DATA_DIRECTORY, ...path);

/** Declares tests that need `../shared/data`. They are reported as skipped if it is absent. */
export function describeWithSharedData(name: string, tests: () => void): void {
  if (existsSync(DATA_DIRECTORY))
    describe(name, () => {
      tests();
    });
  // oxlint-disable-next-line jest/no-disabled-tests, jest/expect-expect -- a placeholder for the skipped tests
  else test.skip(`${name}: skipped, because ../shared/data is absent`, () => {});
}

export interface Recording {
  name: string;
  // oxlint-disable-next-line typescript/no-explicit-any -- any provider's request
  request: { method: string; url: string; body: any };
  status: number;
  body: Buffer;
  /** For `memoryProvider({ reply })`. */
  reply: Reply;
}

// A prime, so that chunk boundaries fall inside lines and multibyte characters.
const CHUNK_BYTES = 1021;

export function loadRecordings(api: string): Recording[] {
  return readdirSync(getSharedDataPath('recordings', api)).map((file) => {
    const { request, response } = JSON.parse(
      readFileSync(getSharedDataPath('recordings', api, file), 'utf8'),
    );
    const body = response.bodyBase64
      ? Buffer.from(response.bodyBase64, 'base64')
      : Buffer.from(response.body);
    const chunks = Array.from({ length: Math.ceil(body.length / CHUNK_BYTES) }, (_, index) =>
      body.subarray(index * CHUNK_BYTES, (index + 1) * CHUNK_BYTES),
    );
    const { status, headers } = response;
    return {
      name: `${api}/${file}`,
      request,
      status,
      body,
      reply: { status, headers, chunks },
    };
  });
}

/** Parses the body as JSON, or each of its server-sent events. */
// oxlint-disable-next-line typescript/no-explicit-any -- any provider's response
export function parsePayloads({ body }: Recording): any[] {
  const text = body.toString();
  const events = [...text.matchAll(/^data: ?(\{.*)$/gm)].map(([, data]) => data as string);
  return (events.length > 0 ? events : [text]).map((json) => JSON.parse(json));
}

const SCHEMAS = {
  [Attr.inputMessages]: 'input-messages',
  [Attr.outputMessages]: 'output-messages',
  [Attr.systemInstructions]: 'system-instructions',
  [Attr.toolDefinitions]: 'tool-definitions',
  [Attr.retrievalDocuments]: 'retrieval-documents',
  [Attr.memoryRecords]: 'memory-records',
};

const validators = new Map<string, ValidateFunction>();

function getValidator(schema: string): ValidateFunction {
  let validate = validators.get(schema);
  if (!validate) {
    const ajv = new Ajv2020({ strict: false, validateFormats: false, validateSchema: false });
    // Tool definitions refer to JSON Schema's own schema.
    ajv.addSchema({ type: ['object', 'boolean'] }, 'http://json-schema.org/draft-07/schema');
    validate = ajv.compile(
      JSON.parse(
        readFileSync(getSharedDataPath('conventions/gen-ai', `gen-ai-${schema}.json`), 'utf8'),
      ),
    );
    validators.set(schema, validate);
  }
  return validate;
}

/** Validates a span's content against the conventions' JSON Schemas in `../shared/data`. */
export function findSchemaViolations({ attributes }: Pick<ReadableSpan, 'attributes'>): string[] {
  return Object.entries(SCHEMAS).flatMap(([key, schema]) => {
    if (attributes[key] === undefined) return [];
    const validate = getValidator(schema);
    validate(JSON.parse(attributes[key] as string));
    return (validate.errors ?? []).map(
      ({ instancePath, message }) => `${key}${instancePath} ${message}`,
    );
  });
}
