// Classifies a number by its key and by the words around it.
import type { Candidate } from './rule.ts';

/** Nouns for identifiers and quantities, in lowercase and singular. */
export const REFERENCE_WORDS: readonly string[] = `
  amount balance barcode batch betrag booking budget build bytes case cent checksum commit
  confirmation cost count crc cursor duration ean elapsed epoch event fee gtin hash height id index
  inode invoice isbn issue item job kontostand length limit listing memory micro milli minor ms nano
  nonce ns offset order pid po port price product quantity quota receipt rechnung record ref
  reference refund request revenue row run second seed seq sequence serial session shipment size sku
  status subtotal sum summe task ticket time timestamp token total tracking transaction ts txn uid
  upc version volume wei bestellung bestellungen bestellnummer rechnungsnummer auftrag
  auftragsnummer kundennummer sendungsnummer artikelnummer`
  .trim()
  .split(/\s+/)
  .sort();
export const CHINESE_REFERENCE: string =
  '订单|訂單|[单單编編][号號]|流水|金[额額]|[余餘][额額]|[数數]量|大小|[时時][间間]戳';
/** The words that may come between a reference word and its number. */
export const REFERENCE_LINK: string =
  'number|num|no|nr|id|code|is|was|are|were|of|now|came to|comes to|ist|号|號|是|为|為';
export const UNITS: string =
  'bytes?|[kmgt]i?b|bits|[mnµ]s|(?:milli|micro|nano)?seconds|cents|usd|eur|gbp|jpy|cny|wei|rows|records|tokens|items|events|requests|units|views|字节|位元組|元|毫秒';

const WORD = `(?:(?<![a-z])(?:${REFERENCE_WORDS.join('|')})(?:e?s)?|${CHINESE_REFERENCE})`;
const REFERENCE = new RegExp(
  String.raw`(?:${WORD}(?:[ _-]?(?:${REFERENCE_LINK})s?){0,3}[\s"'\\.:=#*|[(]*-?|[#$€£¥] ?-?|\b(?:usd|eur|gbp) |http/[\d.]+\W{1,3}(?:\d{3} )?|\b(?:get|post|put|patch|delete|head) /\S* )$`,
);
const REFERENCE_IN_KEY = new RegExp(`${WORD}(?![a-z])|[ _.]at$`);
const UNIT_AFTER = new RegExp(`^ ?(?:${UNITS})(?![a-z])`, 'i');
/** Matches the names of ids whose values are phone numbers. */
const PHONE_ID = /(?:caller|(?<![a-z])wa|whatsapp)[ _-]?id\W*$/;

/** Matches keys that do not indicate the type of their value. */
const GENERIC_KEY =
  /(?:^|\.)(?:|text|content|message|body|value|data|input|output|query|prompt|answer|response|result|arguments|args|note|comment)s?$/i;

/** Lowercase, with `_` between the words of a camel-case name. */
export function toSnakeCase(text: string): string {
  return text.replaceAll(/(?<=[a-z])(?=[A-Z])/g, '_').toLowerCase();
}

export function isGenericKey(key: string): boolean {
  return GENERIC_KEY.test(key);
}

/** Whether `key` names an identifier or a quantity. */
export function isReferenceKey(key: string): boolean {
  const name = toSnakeCase(key);
  return REFERENCE_IN_KEY.test(name) && !PHONE_ID.test(name);
}

/** Whether the number is the entire value of a key that `isReferenceKey` matches. */
export function hasReferenceKey({ key, valueType }: Candidate): boolean {
  return valueType !== undefined && isReferenceKey(key);
}

/** Whether the key or the adjacent words describe the number as an identifier or a quantity. */
export function isReference(candidate: Candidate): boolean {
  if (hasReferenceKey(candidate) || UNIT_AFTER.test(candidate.after)) return true;
  const words = toSnakeCase(candidate.before);
  return REFERENCE.test(words) && !PHONE_ID.test(words);
}
