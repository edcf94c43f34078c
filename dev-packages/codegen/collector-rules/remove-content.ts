import {
  Attr,
  CONTENT_ATTRIBUTES,
  THIRD_PARTY_CONTENT_KEY_PATTERN,
  RAW_ATTRIBUTES,
} from '@spanglass/semconv';
import { buildAlternation, formatList, formatString } from './ottl.ts';
import { buildIsSampledCondition } from './sampling.ts';

const SPANGLASS_CONTENT_KEYS = buildAlternation([...CONTENT_ATTRIBUTES, ...RAW_ATTRIBUTES]);

/** Matches the key of each attribute that holds content. */
const CONTENT_KEYS = `^(?:${SPANGLASS_CONTENT_KEYS}|${THIRD_PARTY_CONTENT_KEY_PATTERN})$`;

const IS_THIRD_PARTY = 'not IsMatch(scope.name, "^@?spanglass")';

const removeKeys = (context: string): string =>
  `delete_matching_keys(${context}.attributes, ${formatString(CONTENT_KEYS)})`;

const METADATA_KEYS = Object.values(Attr).filter((key) => !new RegExp(CONTENT_KEYS).test(key));

// Exact key lookups are much cheaper than a regex, so `statement` runs only if other keys exist.
const skipIfOnlyMetadata = (context: string, statement: string): string[] => [
  `set(${context}.cache, ${context}.attributes)`,
  `keep_keys(${context}.cache, ${formatList(METADATA_KEYS)})`,
  `${statement} where Len(${context}.cache) != Len(${context}.attributes)`,
];

// Spanglass stack traces contain only frames. Third-party ones start with the error message.
export const removeStack = (context: string): string =>
  `delete_key(${context}.attributes, ${formatString(Attr.exceptionStack)}) where ${IS_THIRD_PARTY}`;

const NO_TRACE = `log.trace_id.string == "${'0'.repeat(32)}"`;

export const REMOVE_CONTENT_CONFIG: object = {
  error_mode: 'propagate',
  trace_statements: [
    {
      statements: [
        ...skipIfOnlyMetadata('span', removeKeys('span')),
        'set(span.status.message, "")',
      ],
    },
    { statements: [removeKeys('spanevent'), removeStack('spanevent')] },
  ],
  log_statements: [
    {
      conditions: [
        `not (${NO_TRACE}) and not (${buildIsSampledCondition('log.trace_id.string')})`,
        `${NO_TRACE} and not (${buildIsSampledCondition('UUID()')})`,
      ],
      statements: [
        ...skipIfOnlyMetadata('log', removeKeys('log')),
        removeStack('log'),
        'set(log.body, "")',
      ],
    },
  ],
};

// Sets the span name as a flag for `filter/content`, so that a span without content is not sent to
// ClickHouse twice. The content views do not read the name.
export const FIND_CONTENT_CONFIG: object = {
  trace_statements: [
    'set(span.name, "")',
    ...skipIfOnlyMetadata('span', 'set(span.name, "content")'),
    'set(span.name, "content") where span.status.message != "" or Len(span.events) > 0 or Len(span.links) > 0',
  ],
};
