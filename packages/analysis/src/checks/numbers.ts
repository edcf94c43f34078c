import type { LiteralParser } from './literal.ts';

const WORDS_BELOW_TWENTY =
  'zero one two three four five six seven eight nine ten eleven twelve thirteen fourteen fifteen sixteen seventeen eighteen nineteen'.split(
    ' ',
  );
const TENS_WORDS = 'twenty thirty forty fifty sixty seventy eighty ninety'.split(' ');
const SCALES: Record<string, number> = {
  hundred: 100,
  thousand: 1e3,
  million: 1e6,
  billion: 1e9,
  十: 10,
  百: 100,
  千: 1e3,
  万: 1e4,
  萬: 1e4,
  亿: 1e8,
  億: 1e8,
};
const UNITS = Object.entries({
  money: 'dollars?|euros?|pounds?|usd|eur|gbp|[美港欧歐]?元|块|塊',
  percent: '%|percent|per cent',
  minute: 'minutes?|mins?|分钟|分鐘',
  hour: 'hours?|hrs?|[个個]?小[时時]',
  day: '(?:business |working |calendar )?days?|[个個]?工作[天日]|天|日',
  week: 'weeks?|[个個]?(?:周|週|星期)',
  month: 'months?|[个個]月',
  year: 'years?',
  kilogram: 'kg|kilograms?|公斤',
  kilometer: 'km|kilomet(?:er|re)s?|公里',
  mile: 'miles?',
});
const UNIT_SUFFIX = `(?:[ -]?(?:${UNITS.map(([name, forms]) => `(?<${name}>${forms})`).join('|')})(?![a-z]))?`;

export const HAN_NUMBER = '[零〇一二两兩三四五六七八九十百千]{1,12}';
const DIGITS = String.raw`(?:\d{1,3}(?:,\d{3}){1,6}(?!\d)|\d+)(?:\.\d+)?`;
// "One" and 一 are usually articles, and other numerals are often part of a word, as in 十分.
const ENGLISH_NUMERAL = String.raw`\b(?:(?:${TENS_WORDS.join('|')})(?:[ -](?:${WORDS_BELOW_TWENTY.slice(1, 10).join('|')}))?|${WORDS_BELOW_TWENTY.slice(2).join('|')}|one(?= (?:hundred|thousand|[mb]illion|hour|week|month|year)))\b`;
const CHINESE_NUMERAL = `(?!一[个個件次位张張]|[千百][万萬])${HAN_NUMBER}(?=[万萬亿億]?(?:[元块塊天周週年个個件次位人张張岁歲晚]|分[钟鐘]|小[时時]|公[斤里]))`;

/** Parses digits, English number words below 100, or Chinese numerals. */
export function parseNumber(text: string): number {
  if (/^\d/.test(text)) return Number(text.replaceAll(',', ''));
  let [total, digits] = [0, 0];
  if (/^[a-z]/i.test(text)) {
    for (const word of text.toLowerCase().split(/[ -]/))
      total += WORDS_BELOW_TWENTY.includes(word)
        ? WORDS_BELOW_TWENTY.indexOf(word)
        : 20 + TENS_WORDS.indexOf(word) * 10;
    return total;
  }
  for (const character of text.replace(/[两兩]/g, '二').replaceAll('〇', '零')) {
    const scale = SCALES[character];
    if (scale) [total, digits] = [total + (digits || 1) * scale, 0];
    else digits = digits * 10 + '零一二三四五六七八九'.indexOf(character);
  }
  return total + digits;
}

const roundFloat = (value: number): number => Number(value.toPrecision(15));

export const NUMBER_PARSER: LiteralParser = {
  pattern: new RegExp(
    `(?<currency>(?:(?:\\b(?:us|nt|hk))?[$€£¥]|\\b(?:usd|eur|gbp)) ?)?(?<amount>${DIGITS}|${ENGLISH_NUMERAL}|${CHINESE_NUMERAL})(?:(?<ordinal>st|nd|rd|th)\\b| ?(?<scale>hundred|thousand|million|billion|[万萬亿億]))?${UNIT_SUFFIX}`,
    'gi',
  ),
  parse(groups) {
    const { currency, amount = '', ordinal, scale = '' } = groups;
    // Treat 16 or more digits as an id, because a double would lose precision.
    if (/^\d{16,}$/.test(amount)) return { kind: 'id', indexKeys: [amount], lookupKeys: [amount] };
    const value = roundFloat(parseNumber(amount) * (SCALES[scale.toLowerCase()] ?? 1));
    const unit = currency ? 'money' : (UNITS.find(([name]) => groups[name])?.[0] ?? '');
    // A source number without a unit, as in JSON, supports any unit. It may be cents or a ratio.
    const lookupKeys = unit ? [`${value} ${unit}`, `${value} `] : [`${value}`];
    if (unit === 'money' && amount.includes('.')) lookupKeys.push(`${roundFloat(value * 100)} `);
    if (unit === 'percent') lookupKeys.push(`${roundFloat(value / 100)} `);
    if (ordinal) lookupKeys.push(`day ${value}`);
    const values = [value, Number(value.toFixed(2))];
    return {
      kind: !unit && /^\d{5,}$/.test(amount) ? 'id' : 'number',
      indexKeys: values.flatMap((variant) => [`${variant}`, `${variant} ${unit}`]),
      lookupKeys,
    };
  },
};
