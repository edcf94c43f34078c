// OTTL has no loops, and cannot traverse nested arrays and maps. Each item's attributes and fields
// are therefore copied to a map of strings and masked there. Only masked values are copied back, so
// all other values retain their type.
import { API_KEY_RULE, ARN_ACCOUNT_STEP, CREDENTIAL_NAME, EMAIL_RULE } from '@spanglass/redaction';
import { Attr, UNMASKED_ATTRIBUTES } from '@spanglass/semconv';
import { hashIdentities, identifyByEmail, exemptNumericIds } from './identities.ts';
import { maskValues, buildMatchesAnyCondition, replaceValues } from './masking.ts';
import {
  buildAlternation,
  getAttributePath,
  type StatementGroup,
  formatEnvReference,
  formatString,
  addCondition,
} from './ottl.ts';
import { CREDENTIAL_KEY_GATES, joinKeys, PLAIN_KEYS, skipPlainItems } from './plain-items.ts';

/** A longer value is replaced entirely, which bounds the processing time per span. */
export const MAX_VALUE_BYTES = 1_000_000;

export interface Item {
  context: string;
  /** The item's string fields, other than attributes. */
  fields?: string[];
  /** Attributes whose values can resemble an IP address. Masking them would merge metric series. */
  ipLikeKeys?: string[];
  hasIdentities?: boolean;
}

const VERSIONS = [Attr.agentVersion, Attr.guardrailPolicyVersion];
const IPV4_LIKE = String.raw`^\d{1,3}(?:\.\d{1,3}){3}(?::\d+)?$`;
const PERSONAL_KEY = [
  ...[EMAIL_RULE, API_KEY_RULE].flatMap(({ collector }) => collector.map((step) => step.pattern)),
  String.raw`\d(?:[ -]?\d){8}`,
].join('|');

const JSON_TEXT = String.raw`(?:[^"\\]|\\.)*`;
// An array or map that contains NaN stringifies as empty. It was not inspected, so the empty value
// is copied back.
const MASKED = String.raw`|${JSON_TEXT}?(?:\[[A-Z][A-Z\d_]*\]|null)${JSON_TEXT}`;
const BASE64 = '^[0-9]*[A-Za-z+/][A-Za-z0-9+/=]{8,}$';

const getEntryPath = (map: string, key: string): string => `${map}[${formatString(key)}]`;
export const getCachePath = (context: string, name: string): string =>
  getEntryPath(`${context}.cache`, name);
const joinValues = (map: string): string =>
  `Concat(["", Concat(Values(${map}), "\\n"), ""], "\\n")`;
const getFieldKey = (field: string): string => `collector:${field}`;

/**
 * Sets `target` to the entries of the string map `map` whose JSON-encoded value matches `value`.
 */
export function selectValues(target: string, map: string, value: string): string[] {
  const buildEntryPattern = (pattern: string): string => `,"${JSON_TEXT}":"(?:${pattern})"`;
  return [
    `set(${target}, Concat([",", TrimPrefix(String(${map}), "{")], ""))`,
    `replace_pattern(${target}, ${formatString(`(${buildEntryPattern(value)})|${buildEntryPattern(JSON_TEXT)}`)}, ${formatString('${1}')})`,
    `set(${target}, ParseJSON(Concat(["{", TrimPrefix(${target}, ",")], "")))`,
  ];
}

function removePersonalKeys({ context }: Item): string[] {
  const [attributes, keys] = [`${context}.attributes`, getCachePath(context, 'keys')];
  return [
    `delete_key(${attributes}, "user.email")`,
    `set(${keys}, ToLowerCase(${joinKeys(context)}))`,
    `delete_matching_keys(${attributes}, ${formatString(PERSONAL_KEY)}) where not IsMatch(${keys}, ${formatString(PLAIN_KEYS)})`,
  ];
}

export function copyAsStrings({ context, fields = [], ipLikeKeys = [] }: Item): string[] {
  const copy = getCachePath(context, 'copy');
  return [
    replaceValues(`${context}.attributes`, ARN_ACCOUNT_STEP),
    `set(${copy}, ${context}.attributes)`,
    `delete_matching_keys(${copy}, ${formatString(`^(?:${buildAlternation(UNMASKED_ATTRIBUTES)})$`)})`,
    ...ipLikeKeys.map(
      (key) =>
        `delete_key(${copy}, ${formatString(key)}) where IsString(${getEntryPath(copy, key)}) and IsMatch(${getEntryPath(copy, key)}, ${formatString(IPV4_LIKE)})`,
    ),
    ...fields.map((field) => {
      const path = `${context}.${field}`;
      return `set(${getEntryPath(copy, getFieldKey(field))}, ${path}) where ${path} != "" and ${path} != nil`;
    }),
    `set(${getCachePath(context, 'bytes')}, ${copy})`,
    `stringify_all(${copy})`,
    `set(${getCachePath(context, 'before')}, ${joinValues(copy)})`,
  ];
}

// After all strings are truncated to empty, only byte arrays stringify as base64.
function maskBytes({ context }: Item): string[] {
  const [bytes, hasBytes] = [getCachePath(context, 'bytes'), getCachePath(context, 'has_bytes')];
  return [
    `truncate_all(${bytes}, 0)`,
    `stringify_all(${bytes})`,
    replaceValues(bytes, { pattern: BASE64, replacement: '[BYTES]' }),
    `set(${hasBytes}, true) where ContainsValue(Values(${bytes}), "[BYTES]")`,
    ...addCondition(`${hasBytes} == true`, [
      ...selectValues(bytes, bytes, String.raw`\[BYTES\]`),
      `merge_maps(${getCachePath(context, 'copy')}, ${bytes}, "update")`,
    ]),
  ];
}

function replaceLargeValues({ context }: Item): string[] {
  const copy = getCachePath(context, 'copy');
  const replacement = '"[TOO_LARGE]"';
  return addCondition(`Len(${getCachePath(context, 'before')}) > ${MAX_VALUE_BYTES}`, [
    `truncate_all(${copy}, ${MAX_VALUE_BYTES}, true, "[TOO_LARGE]")`,
    replaceValues(copy, { pattern: String.raw`^(?s:.*)\[TOO_LARGE\]$`, replacement }),
    `set(${getAttributePath(Attr.contentTruncated, context)}, true) where ContainsValue(Values(${copy}), ${formatString(replacement)})`,
  ]);
}

function maskCredentials({ context }: Item): string[] {
  const [copy, secrets] = [getCachePath(context, 'copy'), getCachePath(context, 'secrets')];
  return [
    `set(${secrets}, ${copy}) where ${buildMatchesAnyCondition(getCachePath(context, 'keys'), CREDENTIAL_KEY_GATES)}`,
    ...addCondition(`${secrets} != nil`, [
      `keep_matching_keys(${secrets}, ${formatString(`(?i:${CREDENTIAL_NAME})$`)})`,
      `delete_matching_keys(${secrets}, ${formatString('(?:first|last|per|output)_token$')})`,
      replaceValues(secrets, { pattern: '^(?s:.+)$', replacement: '[SECRET]' }),
      `merge_maps(${copy}, ${secrets}, "update")`,
    ]),
  ];
}

/** `exemptions` remove entries from the cached map `masked`, before it is copied back. */
export function copyMaskedBack(item: Item, exemptions: string[] = []): string[] {
  const { context, fields = [] } = item;
  const [copy, masked] = [getCachePath(context, 'copy'), getCachePath(context, 'masked')];
  const [originalPath, changedPath] = [
    getCachePath(context, 'before'),
    getCachePath(context, 'changed'),
  ];
  return [
    `set(${changedPath}, true) where Len(${copy}) > 0 and (IsMatch(${originalPath}, "\\n\\n") and ContainsValue(Values(${copy}), "") or ${originalPath} != ${joinValues(copy)})`,
    ...addCondition(`${changedPath} == true`, [
      ...selectValues(masked, copy, MASKED),
      ...exemptions,
      ...(item.hasIdentities ? hashIdentities(context, masked) : []),
      `merge_maps(${context}.attributes, ${masked}, "update")`,
      ...fields.map((field) => {
        const value = getEntryPath(masked, getFieldKey(field));
        return `set(${context}.${field}, ${value}) where ${value} != nil`;
      }),
    ]),
  ];
}

function redactItem(item: Item): StatementGroup {
  const { context } = item;
  const copy = getCachePath(context, 'copy');
  return {
    statements: [
      ...(item.hasIdentities ? identifyByEmail(context) : []),
      ...removePersonalKeys(item),
      ...copyAsStrings(item),
      ...maskBytes(item),
      ...replaceLargeValues(item),
      ...maskCredentials(item),
      replaceValues(copy, ARN_ACCOUNT_STEP),
      ...maskValues(copy, getCachePath(context, 'before'), (name) => getCachePath(context, name)),
      ...copyMaskedBack(
        item,
        item.hasIdentities ? exemptNumericIds(context, getCachePath(context, 'masked')) : [],
      ),
    ],
  };
}

function redactWithFastPath(item: Item): StatementGroup[] {
  return skipPlainItems(item.context, item.fields ?? [], redactItem(item).statements);
}

const VERSIONED_ITEM_OPTIONS = { ipLikeKeys: VERSIONS, hasIdentities: true };

type ItemName = 'resource' | 'scope' | 'span' | 'spanEvent' | 'log' | 'dataPoint';

export const ITEMS: Record<ItemName, Item> = {
  resource: {
    context: 'resource',
    ipLikeKeys: ['service.instance.id', 'service.version'],
    hasIdentities: true,
  },
  scope: { context: 'scope', fields: ['name', 'version'] },
  span: {
    context: 'span',
    fields: ['name', 'status.message', 'trace_state'],
    ...VERSIONED_ITEM_OPTIONS,
  },
  spanEvent: { context: 'spanevent', fields: ['name'] },
  log: {
    context: 'log',
    fields: ['body', 'event_name', 'severity_text'],
    ...VERSIONED_ITEM_OPTIONS,
  },
  dataPoint: { context: 'datapoint', ...VERSIONED_ITEM_OPTIONS },
};

const ORIGIN_GROUPS = [ITEMS.resource, ITEMS.scope].map(redactItem);

/** Masking can give two series the same labels. */
export const MERGE_SERIES: StatementGroup = {
  conditions: ['SUM', 'HISTOGRAM', 'EXPONENTIAL_HISTOGRAM'].map(
    (type) => `metric.type == METRIC_DATA_TYPE_${type}`,
  ),
  statements: ['aggregate_on_attributes("sum")'],
};

// No processor can read a link's attributes, so links are dropped and counted.
const DROP_LINKS: StatementGroup = {
  conditions: [
    `Len(span.links) > 0 and "${formatEnvReference('SPANGLASS_KEEP_LINKS', 'false')}" != "true"`,
  ],
  statements: [
    'set(span.dropped_links_count, span.dropped_links_count + Len(span.links))',
    'set(span.links, nil)',
  ],
};

export const REDACT_CONFIG: object = {
  // Data that fails redaction is rejected, never exported.
  error_mode: 'propagate',
  trace_statements: [
    ...ORIGIN_GROUPS,
    DROP_LINKS,
    ...redactWithFastPath(ITEMS.span),
    ...redactWithFastPath(ITEMS.spanEvent),
  ],
  log_statements: [...ORIGIN_GROUPS, ...redactWithFastPath(ITEMS.log)],
  metric_statements: [
    ...ORIGIN_GROUPS,
    { statements: ['set(exemplar.filtered_attributes, nil)'] },
    ...redactWithFastPath(ITEMS.dataPoint),
    MERGE_SERIES,
  ],
};
