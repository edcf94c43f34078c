// Translates a JavaScript regular expression to RE2, the Collector's syntax.
import { type AST, RegExpParser } from '@eslint-community/regexpp';
import { type CharacterSet, evaluateCharacterSet, isSurrogate } from './character-sets.ts';

/** RE2's limit on a repeat count, and on the product of nested ones. */
const MAX_REPEAT_COUNT = 1000;

/** Formats the leaf nodes of a pattern for one text encoding, as RE2 without capturing groups. */
export interface Encoding {
  formatSet(set: CharacterSet): string;
  formatAssertion(source: string, isMultiline: boolean): string;
}

function throwUnsupported(feature: string, node: AST.Node): never {
  throw new Error(`RE2, which the Collector uses, has no ${feature}: ${node.raw}`);
}

function canMatchEmpty(node: AST.Pattern | AST.Element): boolean {
  if (node.type === 'Assertion') return true;
  if (node.type === 'Quantifier') return node.min === 0 || canMatchEmpty(node.element);
  return (
    'alternatives' in node &&
    node.alternatives.some(({ elements }) => elements.every(canMatchEmpty))
  );
}

function applyModifiers(flags: string, modifiers: AST.Modifiers | null): string {
  const enabled = new Set(flags + (modifiers?.add.raw ?? ''));
  return [...enabled.difference(new Set(modifiers?.remove?.raw))].join('');
}

/** Throws an error that names the first construct of `pattern` that has no translation. */
export function translatePattern(pattern: RegExp, encoding: Encoding): string {
  const { source } = pattern;
  // Otherwise an astral character would parse as two surrogates, which UTF-8 cannot encode.
  const unicode = pattern.unicode || /[^\0-\uffff]/u.test(source);

  function translateCharacter({ value }: AST.Character, flags: string): CharacterSet {
    const hex = value.toString(16).padStart(4, '0');
    if (!flags.includes('i')) return [[value, value]];
    return evaluateCharacterSet(unicode ? String.raw`\u{${hex}}` : String.raw`\u${hex}`, flags);
  }

  function translateQuantifier(node: AST.Quantifier, flags: string, maxCount: number): string {
    const count = Number.isFinite(node.max) ? node.max : node.min;
    if (count > maxCount)
      throwUnsupported(`repeat counts above ${MAX_REPEAT_COUNT} in total`, node);
    const element = translateNode(node.element, flags, Math.floor(maxCount / Math.max(count, 1)));
    const range = `{${node.min},${Number.isFinite(node.max) ? node.max : ''}}`;
    return `(?:${element})${range}${node.greedy ? '' : '?'}`;
  }

  function translateNode(node: AST.Pattern | AST.Element, flags: string, maxCount: number): string {
    switch (node.type) {
      case 'Backreference':
        return throwUnsupported('backreferences', node);
      case 'Assertion':
        if ('alternatives' in node) throwUnsupported(node.kind, node);
        return encoding.formatAssertion(node.raw, flags.includes('m'));
      case 'Quantifier':
        return translateQuantifier(node, flags, maxCount);
      case 'Character':
        if (isSurrogate(node.value)) throwUnsupported('surrogate code units', node);
        return encoding.formatSet(translateCharacter(node, flags));
      case 'CharacterClass':
      case 'CharacterSet':
      case 'ExpressionCharacterClass':
        return encoding.formatSet(evaluateCharacterSet(node.raw, flags));
      default: {
        const innerFlags = node.type === 'Group' ? applyModifiers(flags, node.modifiers) : flags;
        const alternatives = node.alternatives.map(({ elements }) =>
          elements.map((element) => translateNode(element, innerFlags, maxCount)).join(''),
        );
        return `(?:${alternatives.join('|')})`;
      }
    }
  }

  const root = new RegExpParser().parsePattern(source, 0, source.length, { unicode });
  const translated = translateNode(root, unicode ? 'u' : '', MAX_REPEAT_COUNT);
  if (canMatchEmpty(root))
    throw new Error(
      'it can match an empty string. Require at least one character, for example with +.',
    );
  return translated;
}
