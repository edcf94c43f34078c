import { compileUserPatterns, REDACTION_RULES, type RedactionPattern } from '@spanglass/redaction';
import { stringify } from 'yaml';
import { buildMatchesAnyCondition, replaceValues } from '../masking.ts';
import { type StatementGroup, formatString, addCondition } from '../ottl.ts';
import {
  getCachePath,
  copyAsStrings,
  copyMaskedBack,
  type Item,
  ITEMS,
  MERGE_SERIES,
  selectValues,
} from '../redact.ts';
import {
  createMaskingSteps,
  DELIMIT_JSON_STEPS,
  JSON_DOCUMENT,
  type MaskingSteps,
  RESTORE_JSON_STEPS,
} from './masking-steps.ts';

const HEADER = `# Generated from redaction.patterns of a spanglass.config.json. To change it, run:
#   npm run collector:patterns -- path/to/spanglass.config.json
`;

function translateRules(patterns: readonly RedactionPattern[]): MaskingSteps[] {
  const rules = compileUserPatterns(patterns);
  const ruleNames = [...REDACTION_RULES, ...rules].map(({ name }) => name);
  return rules.flatMap(({ name, inProcess }, index) => {
    try {
      return inProcess.map(({ pattern }) => createMaskingSteps(pattern, name, ruleNames));
    } catch (cause) {
      const label = `Redaction pattern ${JSON.stringify(patterns[index]?.name)}`;
      throw new Error(`${label} cannot run in the Collector: ${(cause as Error).message}`, {
        cause,
      });
    }
  });
}

function maskItem(item: Item, rules: MaskingSteps[]): StatementGroup {
  const { context } = item;
  const [copy, json] = [getCachePath(context, 'copy'), getCachePath(context, 'json')];
  const mayMatch = getCachePath(context, 'may_match');
  const gates = rules.map(({ gate }) => gate);
  const jsonSteps = [
    ...DELIMIT_JSON_STEPS,
    ...rules.flatMap((rule) => rule.json),
    ...RESTORE_JSON_STEPS,
  ];
  return {
    statements: [
      ...rules.map(
        ({ key }) => `delete_matching_keys(${context}.attributes, ${formatString(key)})`,
      ),
      ...copyAsStrings(item),
      `set(${mayMatch}, true) where ${buildMatchesAnyCondition(getCachePath(context, 'before'), gates)}`,
      ...addCondition(`${mayMatch} == true`, [
        `set(${json}, ${copy})`,
        replaceValues(json, { pattern: `(${JSON_DOCUMENT})|^(?s:.+)$`, replacement: '${1}' }),
        ...selectValues(json, json, String.raw`(?:[^"\\]|\\.)+`),
        ...jsonSteps.map((step) => replaceValues(json, step)),
        ...rules.flatMap((rule) => rule.plainText.map((step) => replaceValues(copy, step))),
        `merge_maps(${copy}, ${json}, "update")`,
      ]),
      ...copyMaskedBack(item),
    ],
  };
}

/** Returns the YAML of a transform processor that masks `patterns`. Throws if one cannot run there. */
export function formatUserPatternsProcessor(patterns: readonly RedactionPattern[]): string {
  const rules = translateRules(patterns);
  const createGroup = (item: Item): StatementGroup => maskItem(item, rules);
  const origin = [ITEMS.resource, ITEMS.scope].map(createGroup);
  const statements = {
    trace_statements: [...origin, createGroup(ITEMS.span), createGroup(ITEMS.spanEvent)],
    log_statements: [...origin, createGroup(ITEMS.log)],
    metric_statements: [...origin, createGroup(ITEMS.dataPoint), MERGE_SERIES],
  };
  const processor = { error_mode: 'propagate', ...(rules.length > 0 && statements) };
  return HEADER + stringify(processor, { lineWidth: 0, singleQuote: true });
}
