import { isObject } from '@spanglass/protocols';
import { KEYED_HASH, parseJsonText, REDACTION_RULES } from '@spanglass/redaction';
import { classifyKey } from './find-identities.ts';
import { createPseudonym } from './create-pseudonym.ts';

const REDACTION_KINDS = REDACTION_RULES.map(({ name }) => name).join('|');
/** Matches an in-process redaction placeholder, a Collector placeholder, or a keyed hash. */
const PLACEHOLDER_SOURCE = String.raw`\[(?<hashedKind>[A-Z][A-Z\d_]{0,39})_[a-z]{10}\]|\[(?<collectorKind>${REDACTION_KINDS})\]|${KEYED_HASH.pattern}`;
const PLACEHOLDER_PATTERN = new RegExp(PLACEHOLDER_SOURCE, 'g');
const EXACT_PLACEHOLDER_PATTERN = new RegExp(String.raw`^\[[A-Z][A-Z\d_]*(_[a-z]{10})?\]$`);
const LETTER_CLASS = String.raw`[[\p{L}\p{N}]--\p{sc=Han}]`;
/** Chinese has no spaces, so each of its characters is a word. */
const WORD_PATTERN = new RegExp(String.raw`\p{sc=Han}|${LETTER_CLASS}+`, 'gv');
const MID_WORD_PATTERN = new RegExp(`^${LETTER_CLASS}{2}$`, 'v');
/** Values long enough to replace in any context. A shorter one, such as the id 7, is ambiguous. */
const DISTINCTIVE_VALUE_PATTERN = /^(\d{4,}|(?!\d+$).{3,}|\p{sc=Han}{2})$/su;
const GENERIC_VALUE_PATTERN = /^(|0|none|null|unknown|default|anonymous|n\/a|user|true|false)$/i;

/** The kinds of the redaction placeholders in `text`, such as `SECRET`, without duplicates. */
export function findMaskedKinds(text: string): string[] {
  const kinds = text.matchAll(PLACEHOLDER_PATTERN).flatMap(({ groups }) => {
    const kind = groups?.hashedKind ?? groups?.collectorKind;
    return kind ? [kind] : [];
  });
  return [...new Set(kinds)];
}

/** Replaces every occurrence of a personal value with the same pseudonym. */
export class Pseudonymizer {
  /** The number of replaced values, by kind. */
  readonly countsByKind: Map<string, number> = new Map();
  /** True once a Collector placeholder was replaced. Those are identical for different values. */
  hasMergedValues = false;
  /** Keyed by the lowercase value. */
  private readonly kindsByValue = new Map<string, string>();
  private readonly pseudonymsByValue = new Map<string, string>();
  private readonly usedPseudonyms = new Set<string>();
  /** Keyed by a value's first word: the word's offset and the value's length, longest first. */
  private readonly extentsByFirstWord = new Map<string, [offset: number, length: number][]>();

  /**
   * Registers `value`. With `matchEverywhere`, even a short, ambiguous value is replaced in free
   * text.
   */
  addIdentity(kind: string, value: string, matchEverywhere = false): void {
    const key = value.trim().toLowerCase();
    if (this.kindsByValue.has(key) || EXACT_PLACEHOLDER_PATTERN.test(value)) return;
    if (!matchEverywhere && GENERIC_VALUE_PATTERN.test(key)) return;
    this.kindsByValue.set(key, kind);
    const words = [...value.trim().matchAll(WORD_PATTERN)];
    const [firstWord] = words;
    if (!firstWord || !(matchEverywhere || DISTINCTIVE_VALUE_PATTERN.test(key))) return;
    // Register each part of a name, since text may contain only the first or last name.
    if (kind === 'NAME')
      for (const [word] of words) if (word.length > 2) this.addIdentity(kind, word);
    const { length } = value.trim();
    const extents = this.extentsByFirstWord.get(firstWord[0].toLowerCase()) ?? [];
    if (
      extents.some(
        ([offset, existingLength]) => offset === firstWord.index && existingLength === length,
      )
    )
      return;
    extents.push([firstWord.index, length]);
    this.extentsByFirstWord.set(
      firstWord[0].toLowerCase(),
      extents.sort((a, b) => b[1] - a[1]),
    );
  }

  private getPseudonym(kind: string, original: string): string {
    const key = original.trim().toLowerCase();
    let value = this.pseudonymsByValue.get(key);
    if (value) return value;
    let sequenceNumber = (this.countsByKind.get(kind) ?? 0) + 1;
    this.countsByKind.set(kind, sequenceNumber);
    // Ids of different kinds can have the same format, so their pseudonyms can collide.
    while (this.usedPseudonyms.has((value = createPseudonym(kind, sequenceNumber, original))))
      sequenceNumber += this.usedPseudonyms.size;
    this.usedPseudonyms.add(value);
    this.pseudonymsByValue.set(key, value);
    return value;
  }

  private findPseudonym(value: string): string | undefined {
    const kind = this.kindsByValue.get(value.trim().toLowerCase());
    if (kind !== 'NAME' || !/\S\s+\S/.test(value)) return kind && this.getPseudonym(kind, value);
    return value.replaceAll(/\S+/g, (part) => this.getPseudonym(kind, part));
  }

  private replaceIdentities(text: string): string {
    if (this.extentsByFirstWord.size === 0) return text;
    let [output, position] = ['', 0];
    for (const { 0: word, index } of text.matchAll(WORD_PATTERN)) {
      for (const [offset, length] of this.extentsByFirstWord.get(word.toLowerCase()) ?? []) {
        const [start, end] = [index - offset, index - offset + length];
        if (
          start < position ||
          end > text.length ||
          MID_WORD_PATTERN.test(text.slice(end - 1, end + 1))
        )
          continue;
        const candidate = text.slice(start, end);
        const pseudonym = candidate.trim() === candidate && this.findPseudonym(candidate);
        if (!pseudonym) continue;
        output += text.slice(position, start) + pseudonym;
        position = end;
      }
    }
    return output + text.slice(position);
  }

  private replaceInText(text: string): string {
    let [output, position] = ['', 0];
    for (const { 0: placeholder, index, groups } of text.matchAll(PLACEHOLDER_PATTERN)) {
      this.hasMergedValues ||= groups?.collectorKind !== undefined;
      const kind =
        groups?.hashedKind ?? groups?.collectorKind ?? this.kindsByValue.get(placeholder) ?? 'ID';
      output +=
        this.replaceIdentities(text.slice(position, index)) + this.getPseudonym(kind, placeholder);
      position = index + placeholder.length;
    }
    return output + this.replaceIdentities(text.slice(position));
  }

  /**
   * Returns a pseudonymized copy of the JSON `value`. `isIdentity` means that its key marks it as
   * an identity, regardless of its length.
   */
  pseudonymize(value: unknown, isIdentity = false, key = ''): unknown {
    if (Array.isArray(value)) return value.map((item) => this.pseudonymize(item, isIdentity, key));
    if (isObject(value)) {
      return Object.fromEntries(
        Object.entries(value).map(([memberKey, member]) => [
          // A lowercase word is a field name, even if it equals a registered person's name.
          /^[a-z]+$/.test(memberKey) && this.kindsByValue.get(memberKey) === 'NAME'
            ? memberKey
            : this.replaceInText(memberKey),
          this.pseudonymize(member, classifyKey(memberKey, key, value) !== undefined, memberKey),
        ]),
      );
    }
    if (typeof value === 'number') {
      const pseudonym =
        (isIdentity || DISTINCTIVE_VALUE_PATTERN.test(String(value))) &&
        this.findPseudonym(String(value));
      return pseudonym ? Number(pseudonym) || pseudonym : value;
    }
    if (typeof value !== 'string') return value;
    const parsed = parseJsonText(value);
    if (parsed === undefined)
      return (isIdentity && this.findPseudonym(value)) || this.replaceInText(value);
    const json = JSON.stringify(this.pseudonymize(parsed, isIdentity, key));
    return json === JSON.stringify(parsed) ? value : json;
  }
}
