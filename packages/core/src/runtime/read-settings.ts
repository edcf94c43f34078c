import { existsSync, readFileSync } from 'node:fs';
import { type Schema, Validator } from '@cfworker/json-schema';
import type { ContentMode, Settings } from '../settings-types.ts';
import { createSettingsSchema } from './settings-schema.ts';
import { warnOnce } from './warnings.ts';

const CONFIG_FILE = 'spanglass.config.json';
/** In order of precedence: the name in the conventions, then the one that predates them. */
const CAPTURE_VARIABLES = [
  'OTEL_INSTRUMENTATION_GENAI_CAPTURE_CONTENT',
  'OTEL_INSTRUMENTATION_GENAI_CAPTURE_MESSAGE_CONTENT',
];

const CAPTURE_VALUES: Record<string, ContentMode | undefined> = {
  TRUE: 'SPAN_ONLY',
  SPAN_ONLY: 'SPAN_ONLY',
  EVENT_ONLY: 'EVENT_ONLY',
  SPAN_AND_EVENT: 'SPAN_AND_EVENT',
  FALSE: 'NO_CONTENT',
  NO_CONTENT: 'NO_CONTENT',
};

export function readContentModeVariable(): ContentMode | undefined {
  const variable = CAPTURE_VARIABLES.find((name) => process.env[name]?.trim());
  if (!variable) return undefined;
  const mode = CAPTURE_VALUES[process.env[variable]!.trim().toUpperCase()];
  if (!mode) {
    const validValues = Object.keys(CAPTURE_VALUES).join(', ');
    warnOnce(variable, `${variable} must be one of ${validValues}. Content capture is disabled.`);
  }
  return mode ?? 'NO_CONTENT';
}

/**
 * Returns a message that names the first invalid key of `value`, if any. An unknown key is reported
 * as "is not `keyDescription`".
 */
export function findSchemaViolation(
  schema: Schema,
  value: unknown,
  keyDescription: string,
): string | undefined {
  const { errors } = new Validator(schema).validate(value);
  // The validator reports each enclosing object before the violation itself.
  const violation = errors.find(
    ({ keyword }) => !/^(properties|additionalProperties|items)$/.test(keyword),
  );
  if (!violation) return undefined;
  const key = decodeURI(violation.instanceLocation)
    .split('/')
    .slice(1)
    .join('.')
    .replaceAll('~1', '/');
  const reason =
    violation.keyword === 'false' ? `is not ${keyDescription}.` : `is invalid: ${violation.error}`;
  return `${key ? `"${key}"` : 'the top level'} ${reason}`;
}

/** Throws an error that names `source` and the first invalid key of `settings`. */
export function validateSettings(settings: unknown, source: string): asserts settings is Settings {
  const json = JSON.stringify(settings, (_key, value: unknown) =>
    value instanceof RegExp ? value.source : value,
  );
  if (json === '{}') return;
  const violation = findSchemaViolation(createSettingsSchema(), JSON.parse(json), 'a setting');
  if (violation) throw new Error(`Spanglass: in ${source}, ${violation}`);
}

/** The file that `SPANGLASS_CONFIG` names, else the one in the working directory, if any. */
export function getConfigFilePath(): string | undefined {
  return process.env.SPANGLASS_CONFIG || (existsSync(CONFIG_FILE) ? CONFIG_FILE : undefined);
}

const normalizeModeCase = (key: string, value: unknown): unknown =>
  key === 'mode' && typeof value === 'string' ? value.toUpperCase() : value;

export function readConfigFile(): Settings {
  const path = getConfigFilePath();
  if (!path) return {};
  let settings: unknown;
  try {
    settings = JSON.parse(
      new TextDecoder().decode(readFileSync(path)).trim() || '{}',
      normalizeModeCase,
    );
  } catch (cause) {
    throw new Error(`Spanglass: cannot read ${path} as UTF-8 JSON: ${(cause as Error).message}`, {
      cause,
    });
  }
  validateSettings(settings, path);
  return settings;
}
