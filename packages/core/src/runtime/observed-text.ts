// An index of model inputs and outputs. The export policy uses it to detect a prompt in an
// attribute whose key and span are unrelated to GenAI.
import { isObject, tryRead } from '@spanglass/protocols';
import { getPinnedProviders } from './providers.ts';
import { getSharedState } from './shared-state.ts';

/** The weight of an indexed word sequence: four words, or eight ideographs. */
const SEQUENCE_WEIGHT = 8;
const WORD_WEIGHT = 2;
const SLOT_COUNT = 2 ** 20;
const EXPIRY_MINUTES = 60;
const MAX_VISITED_VALUES = 1_000;
const MAX_DEPTH = 12;
/** Of a longer text, only the start and the end are read. */
const MAX_TEXT_LENGTH = 65_536;
const MAX_PENDING_CHARACTERS = 500_000;
const MIN_TEXT_LENGTH = 8;

const NON_TEXT_KEY =
  /^(role|type|id|\w+(_id|Id)|status|data|bytes|url|\w*[sS]ignature|encrypted_content)$/;
const USER_TEXT_KEY = /^(content|parts|text)$/;
const TOOL_RESULT_TYPE = /result|output|response/;
/** A user's "continue" or "Shipping" is also an ordinary attribute value. */
const COMMON_WORD = /^\p{L}\p{Ll}{0,13}$/u;
const ESCAPE = /\\+(?:u([\da-f]{4})|[nrt])/gi;
const UNSPACED_SCRIPTS = String.raw`\p{sc=Han}\p{sc=Hiragana}\p{sc=Katakana}\p{sc=Thai}`;
const TOKEN = new RegExp(
  String.raw`([${UNSPACED_SCRIPTS}])|[^\s"'\x60\\,;:=<>()[\]{}${UNSPACED_SCRIPTS}]+`,
  'gu',
);
const PLACEHOLDER = /\[[A-Z][A-Z\d_]*_[a-z]{10}\]/g;
const NON_ALPHANUMERIC = /[^\p{L}\p{N}]/gu;
const LETTER = /\p{L}/u;

interface ObservedText {
  text: string;
  /** The whole text is indexed even if it is shorter than `SEQUENCE_WEIGHT`. */
  isFullTextIndexed: boolean;
}

interface TextIndex {
  /** A hash table without chaining: a new sequence overwrites the one in its slot. */
  checksums: Int32Array;
  expiryMinutes: Int32Array;
}

const state = getSharedState('observed-text', () => ({
  pending: [] as ObservedText[],
  previous: [] as ObservedText[],
  pendingCharacters: 0,
  /** Allocated at the first lookup, so a process without other telemetry hashes nothing. */
  index: undefined as TextIndex | undefined,
  indexedTexts: new Set<string>(),
  indexedCharacters: 0,
  indexedMinute: 0,
}));

const getCurrentMinute = (): number => Math.floor(performance.now() / 60_000);

const truncateText = (text: string): string =>
  text.length <= MAX_TEXT_LENGTH
    ? text
    : // `join` copies, whereas a slice would keep all of `text` in memory.
      [text.slice(0, MAX_TEXT_LENGTH / 2), text.slice(-MAX_TEXT_LENGTH / 2)].join(' ');

interface Word {
  hash: number;
  weight: number;
}

/** Skips numbers and email addresses, because redaction may have masked them. */
function hashWords(text: string): Word[] {
  const unescaped = text.replace(ESCAPE, (_, hex?: string) =>
    hex ? String.fromCharCode(Number.parseInt(hex, 16)) : ' ',
  );
  const words: Word[] = [];
  for (const [token, ideograph] of unescaped
    .replace(PLACEHOLDER, ' ')
    .toLowerCase()
    .matchAll(TOKEN)) {
    if (token.includes('@') || !LETTER.test(token)) continue;
    const letters = token.replace(NON_ALPHANUMERIC, '');
    let hash = 0x811c9dc5;
    for (let index = 0; index < letters.length; index++)
      hash = Math.imul(hash ^ letters.charCodeAt(index), 0x01000193);
    words.push({ hash, weight: ideograph ? 1 : WORD_WEIGHT });
  }
  return words;
}

type SequenceVisitor = (slot: number, checksum: number, isFull: boolean, length: number) => boolean;

/** Visits each sequence of `words` up to `SEQUENCE_WEIGHT`, until `visitor` returns true. */
function findSequence(words: Word[], visitor: SequenceVisitor): boolean {
  for (let start = 0; start < words.length; start++) {
    let slotHash = 0;
    let checksum = 1;
    let weight = 0;
    for (let end = start; end < words.length && weight < SEQUENCE_WEIGHT; end++) {
      const word = words[end]!;
      slotHash = Math.imul(slotHash ^ word.hash, 0x9e3779b1);
      checksum = (Math.imul(checksum, 0x85ebca6b) + word.hash) | 0;
      weight += word.weight;
      const slot = (slotHash >>> 12) % SLOT_COUNT;
      if (visitor(slot, checksum, weight >= SEQUENCE_WEIGHT, end - start + 1)) return true;
    }
  }
  return false;
}

function indexPendingTexts({ checksums, expiryMinutes }: TextIndex): void {
  const minute = getCurrentMinute();
  if (minute !== state.indexedMinute || state.indexedCharacters > MAX_PENDING_CHARACTERS) {
    state.indexedTexts.clear();
    state.indexedCharacters = 0;
    state.indexedMinute = minute;
  }
  for (const { text, isFullTextIndexed } of [...state.previous, ...state.pending]) {
    if (!isFullTextIndexed && state.indexedTexts.has(text)) continue;
    state.indexedTexts.add(text);
    state.indexedCharacters += text.length;
    const words = hashWords(text);
    // "Order 1234567" leaves only the common word "order".
    const isDistinct = isFullTextIndexed && (words.length > 1 || !/\s/.test(text.trim()));
    findSequence(words, (slot, checksum, isFull, length) => {
      if (!isFull && !(isDistinct && length === words.length)) return false;
      checksums[slot] = checksum;
      expiryMinutes[slot] = minute + EXPIRY_MINUTES;
      return false;
    });
  }
  state.previous = [];
  state.pending = [];
  state.pendingCharacters = 0;
}

function addText(fullText: string, isUserText: boolean): void {
  if (fullText.length < MIN_TEXT_LENGTH) return;
  const text = truncateText(fullText);
  const isFullTextIndexed = isUserText && text.length < 200 && !COMMON_WORD.test(text);
  state.pending.push({ text, isFullTextIndexed });
  state.pendingCharacters += text.length;
  if (state.pendingCharacters <= MAX_PENDING_CHARACTERS) return;
  if (state.index) return indexPendingTexts(state.index);
  state.previous = state.pending;
  state.pending = [];
  state.pendingCharacters = 0;
}

/**
 * Records the strings in `value`, last array item first. With `isUserText`, a user message is
 * indexed even if it has fewer than four words. Does nothing unless `register()` has pinned its
 * providers.
 */
export function recordObservedText(value: unknown, isUserText = false): void {
  if (!getPinnedProviders()) return;
  let remainingCount = MAX_VISITED_VALUES;
  function visitValue(item: unknown, isFromUser: boolean, depth: number): void {
    if (remainingCount-- <= 0) return;
    if (typeof item === 'string') return addText(item, isFromUser);
    if (!isObject(item) || depth > MAX_DEPTH || ArrayBuffer.isView(item)) return;
    if (Array.isArray(item)) {
      for (let index = item.length - 1; index >= 0 && remainingCount > 0; index--)
        visitValue(item[index], isFromUser, depth + 1);
      return;
    }
    const { role = 'user', type } = item;
    const isUserItem =
      isFromUser && role === 'user' && !(typeof type === 'string' && TOOL_RESULT_TYPE.test(type));
    for (const key in item) {
      if (remainingCount <= 0) return;
      if (typeof item[key] === 'string' && NON_TEXT_KEY.test(key)) continue;
      visitValue(item[key], isUserItem && USER_TEXT_KEY.test(key), depth + 1);
    }
  }
  tryRead(() => visitValue(value, isUserText, 0));
}

/** Whether `text` has four consecutive words of a recorded text, or a whole short user message. */
export function containsObservedText(text: string): boolean {
  if (text.length < MIN_TEXT_LENGTH) return false;
  if (!state.index && state.pending.length + state.previous.length === 0) return false;
  const index = (state.index ??= {
    checksums: new Int32Array(SLOT_COUNT),
    expiryMinutes: new Int32Array(SLOT_COUNT),
  });
  if (state.pending.length + state.previous.length > 0) indexPendingTexts(index);
  const minute = getCurrentMinute();
  return findSequence(
    hashWords(truncateText(text)),
    (slot, checksum) => index.checksums[slot] === checksum && index.expiryMinutes[slot]! > minute,
  );
}
