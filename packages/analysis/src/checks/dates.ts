import type { Literal, LiteralParser, MatchGroups } from './literal.ts';
import { HAN_NUMBER, parseNumber } from './numbers.ts';

const MONTHS = 'jan feb mar apr may jun jul aug sep oct nov dec'.split(' ');
const WEEKDAYS = 'sunday monday tuesday wednesday thursday friday saturday'.split(' ');
const MONTH_NAMES = String.raw`jan(?:uary)?|feb(?:ruary)?|mar(?:ch)?|apr(?:il)?|may|june?|july?|aug(?:ust)?|sep(?:t|tember)?|oct(?:ober)?|nov(?:ember)?|dec(?:ember)?`;
const MONTH_GROUP = String.raw`\b(?<month>${MONTH_NAMES})\b`;
const DAY_GROUP = String.raw`\b(?<day>\d\d?)(?:st|nd|rd|th)?\b`;
const YEAR_GROUP = String.raw`(?: ?,? (?<year>[12]\d{3})\b)`;
const NUMERAL = String.raw`\d{1,4}|${HAN_NUMBER}`;

type ParsedLiteral = Omit<Literal, 'text'> | undefined;

function parseDate({ year, month = '', day }: MatchGroups): ParsedLiteral {
  const yearNumber = year && parseNumber(year);
  const monthNumber = MONTHS.indexOf(month.slice(0, 3).toLowerCase()) + 1 || parseNumber(month);
  const dayNumber = day && parseNumber(day);
  if (monthNumber < 1 || monthNumber > 12 || Number(dayNumber) > 31) return undefined;
  const indexKeys = [`*-${monthNumber}-`, `${yearNumber ?? '?'}-${monthNumber}-`];
  if (yearNumber) indexKeys.push(`${yearNumber}`);
  if (dayNumber)
    indexKeys.push(
      `*-${monthNumber}-${dayNumber}`,
      `${yearNumber ?? '?'}-${monthNumber}-${dayNumber}`,
      `day ${dayNumber}`,
    );
  if (yearNumber && dayNumber)
    indexKeys.push(
      `weekday ${new Date(Date.UTC(yearNumber, monthNumber - 1, dayNumber)).getUTCDay()}`,
    );
  // A source date without a year supports any year.
  const lookupKeys = (yearNumber ? [yearNumber, '?'] : ['*']).map(
    (yearKey) => `${yearKey}-${monthNumber}-${dayNumber ?? ''}`,
  );
  return { kind: 'date', indexKeys, lookupKeys };
}

/** Parses 03/04/2027 both as month/day and as day/month. */
function parseNumericDate({ first, second, year = '' }: MatchGroups): ParsedLiteral {
  const fullYear = year.length === 2 ? `20${year}` : year;
  const candidates = [
    parseDate({ year: fullYear, month: first, day: second }),
    parseDate({ year: fullYear, month: second, day: first }),
  ].filter((candidate) => candidate !== undefined);
  if (candidates.length === 0) return undefined;
  return {
    kind: 'date',
    indexKeys: candidates.flatMap(({ indexKeys }) => indexKeys),
    lookupKeys: candidates.flatMap(({ lookupKeys }) => lookupKeys),
  };
}

function parseTime({ hour = '', minute = '0', meridiem }: MatchGroups): ParsedLiteral {
  const [hourNumber, minuteNumber] = [
    parseNumber(hour),
    minute === '半' ? 30 : parseNumber(minute),
  ];
  if (hourNumber > 24 || minuteNumber > 59) return undefined;
  const isPm = /^p|下午|晚|中午/i.test(meridiem ?? '');
  // Without "am", "pm" or a leading zero, 3:00 is ambiguous between 03:00 and 15:00.
  const possibleHours =
    hourNumber < 12 && !hour.startsWith('0') ? [hourNumber, hourNumber + 12] : [hourNumber];
  const keys = (meridiem ? [(hourNumber % 12) + (isPm ? 12 : 0)] : possibleHours).map(
    (hour24) => `${hour24}:${minuteNumber}`,
  );
  return { kind: 'time', indexKeys: keys, lookupKeys: keys };
}

function parseWeekday({ name = '' }: MatchGroups): ParsedLiteral {
  const index = Math.max(WEEKDAYS.indexOf(name.toLowerCase()), ' 一二三四五六'.indexOf(name), 0);
  return { kind: 'date', indexKeys: [`weekday ${index}`], lookupKeys: [`weekday ${index}`] };
}

const createParser = (source: string, parse: LiteralParser['parse']): LiteralParser => ({
  pattern: new RegExp(source, 'gi'),
  parse,
});

export const DATE_PARSERS: LiteralParser[] = [
  createParser(
    String.raw`\b(?<year>[12]\d{3})([-/.])(?<month>\d\d?)\2(?<day>\d\d?)(?:T|(?!\d))`,
    parseDate,
  ),
  createParser(
    String.raw`\b(?<first>\d\d?)[-/.](?<second>\d\d?)[-/.](?<year>[12]\d{3}|(?<=/)\d\d)\b`,
    parseNumericDate,
  ),
  createParser(`${DAY_GROUP} (?:of )?${MONTH_GROUP}${YEAR_GROUP}?`, parseDate),
  createParser(String.raw`${MONTH_GROUP}\.? (?:the )?${DAY_GROUP}${YEAR_GROUP}?`, parseDate),
  createParser(`${MONTH_GROUP}(?: of)?${YEAR_GROUP}`, parseDate),
  createParser(
    `(?:(?<year>${NUMERAL}) ?年 ?)?(?<month>${NUMERAL}) ?月(?: ?(?<day>${NUMERAL}) ?[日号號])?`,
    parseDate,
  ),
  createParser(String.raw`\b(?<name>${WEEKDAYS.join('|')})s?\b`, parseWeekday),
  createParser('(?<![一个個\\d])(?:星期|[周週])(?<name>[一二三四五六日天])', parseWeekday),
  createParser(
    String.raw`\b(?<hour>\d\d?)(?:[:.](?<minute>\d\d))? ?(?<meridiem>[ap])\.?m\b`,
    parseTime,
  ),
  createParser(
    String.raw`(?<meridiem>[上下中]午|[早晚]上|凌晨) ?(?<hour>${NUMERAL}) ?[点點时時:](?: ?(?<minute>半|\d\d?|${HAN_NUMBER}(?=分))分?)?`,
    parseTime,
  ),
  createParser(
    String.raw`\b(?<hour>\d\d?)[:点點](?<minute>\d\d|半)(?::\d\d(?:\.\d+)?)?(?:Z|\+\d\d:\d\d)?`,
    parseTime,
  ),
];
