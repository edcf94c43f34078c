import { stemmer } from 'stemmer';

/** Chinese has no spaces, so there each character is a word. */
export interface Word {
  text: string;
  stem: string;
  /**
   * `firstPerson` is "I" or "my". `function` is a pronoun, preposition, conjunction or auxiliary.
   */
  kind: 'content' | 'han' | 'function' | 'firstPerson' | 'negation';
  /** For a Chinese character: its bigrams with the previous and the next character. */
  bigrams?: string[];
  isNegated?: boolean;
  /** Capitalized inside a sentence or, in Chinese, adjacent to a location or person marker. */
  isName?: boolean;
}

const createWordSet = (words: string): Set<string> => new Set(words.split(/\s+/));

const FUNCTION_WORDS =
  createWordSet(`this that these those there here you your yours we us our and or but so if then
  than as because since while although though however of in on at to for from by with about into
  onto over under up out off through between within during per via do does did done have has had
  having will would can could shall should may might must get gets got which who whom whose what
  when where how why too very just quite some any each such both either other another all one ones
  more most many much now still already currently actually usually generally typically often
  including include includes like called known`);
/** Words that paraphrasing changes, courtesies, and references to the sources. */
const STOP_WORDS =
  createWordSet(`a an the it its they them their he him his she her is are was were be been
  being am also re ve ll yes yeah yep ok okay oh well sure certainly absolutely please thanks thank
  sorry hello hi unfortunately successfully according based document documents source sources says`);
const FIRST_PERSON_WORDS = createWordSet('i me my mine myself');
const NEGATION_PATTERN =
  /^(?:no|not|never|cannot|non|without|nor|neither|unable|\w*n't|[不没沒未无無])$/;
const HAN_PATTERN = /\p{sc=Han}/u;
const HAN_STOP_WORD_PATTERN =
  /[的了是在我你您他她它们們这這那和与與及或已经經将將把被为為于於到至从從也都就还還会會可以能请請吗嗎呢吧啊有个個之其而并並且但]/;
const NAME_PREFIX_PATTERN = /(?:位[于於]|前往|[飞飛送寄发發]往|生[于於]|首都是).?$/;
const NAME_SUFFIX_PATTERN =
  /^.?(?:[县縣省]|(?<![城上超])市(?![场場])|[银銀]行|大[学學]|[医醫]院|航空|[机機][场場]|先生|小姐|女士)/;
const LETTER_CLASS = String.raw`[^\P{L}\p{sc=Han}]`;
const TOKEN_PATTERN = new RegExp(
  String.raw`\p{sc=Han}|${LETTER_CLASS}(?:${LETTER_CLASS}|\p{M}|(?<=n)'(?=t\b)){0,63}|[.,;:!?\n|§。]`,
  'gu',
);

export function tokenizeWords(prose: string): Word[] {
  const normalizedText = prose.replace(/(?<=[a-z])(?=[A-Z][a-z])/g, ' ');
  const words: Word[] = [];
  let isSentenceStart = true;
  let isNegated = false;
  for (const { 0: text, index } of normalizedText.matchAll(TOKEN_PATTERN)) {
    const lowercase = text.toLowerCase();
    if (NEGATION_PATTERN.test(lowercase)) {
      words.push({ text, stem: 'not', kind: 'negation' });
      isNegated = true;
    } else if (HAN_PATTERN.test(text)) {
      // 无法 is a single negation of the following verb.
      if (HAN_STOP_WORD_PATTERN.test(text) || (isNegated && text === '法')) continue;
      const bigrams = [
        normalizedText.charAt(index - 1) + text,
        text + normalizedText.charAt(index + 1),
      ];
      const isName =
        NAME_PREFIX_PATTERN.test(normalizedText.slice(Math.max(0, index - 3), index)) ||
        NAME_SUFFIX_PATTERN.test(normalizedText.slice(index + 1, index + 4));
      words.push({ text, stem: text, kind: 'han', bigrams, isNegated, isName });
      isNegated = false;
    } else if (FUNCTION_WORDS.has(lowercase) || FIRST_PERSON_WORDS.has(lowercase)) {
      words.push({
        text,
        stem: lowercase,
        kind: FUNCTION_WORDS.has(lowercase) ? 'function' : 'firstPerson',
      });
    } else if (lowercase.length === 1) {
      if (!/\p{L}/u.test(text)) isNegated = false;
    } else if (!STOP_WORDS.has(lowercase)) {
      const stem = stemmer(lowercase.normalize('NFD').replace(/[\u0300-\u036f]/g, ''));
      words.push({
        text,
        stem,
        kind: 'content',
        isNegated,
        isName: !isSentenceStart && text !== lowercase,
      });
      isNegated = false;
    }
    isSentenceStart = /^[.:!?\n|。]/.test(text);
  }
  return words;
}
