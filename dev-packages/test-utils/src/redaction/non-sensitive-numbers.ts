// Deterministic ids and quantities that must not be masked, for the tests of the process and of the Collector.
import { hash } from 'node:crypto';

export interface NumberSample {
  /** The key or the sentence, and the JSON type. */
  context: string;
  digitCount: number;
  /** JSON text that contains `digits`. */
  json: string;
  digits: string;
}

const KEYS = `id orderId user_id customerID invoice_number amount_minor balance_cents totalBytes
  content_length created_at timestamp offset`.split(/\s+/);
const UNLISTED_KEYS = ['views', 'population', 'marketCap'];
const SENTENCES = [
  'Orders 2048173920, 2048173921 and # were charged.',
  'Your invoice number is #.',
  'Downloaded # bytes in 3 s',
  'INFO job # finished',
  'level=info request_id=# status=ok',
  'The balance is # cents',
  '"GET /a HTTP/1.1" 200 #',
  '订单号#已发货',
  'Bestellnummer: #',
];

const TEMPLATES = [
  ...KEYS.flatMap((key) => [`{"${key}":#}`, `{"${key}":"#"}`]),
  ...UNLISTED_KEYS.map((key) => `{"${key}":#}`),
  '{"orderIds":[7,2048173920,#]}',
  '{"ids":["2048173920","#"]}',
  ...SENTENCES.map((sentence) => JSON.stringify({ text: sentence })),
];

/** `sampleCount` uniformly distributed numbers for each context and each length from 6 to 20. */
export function generateNumberSamples(sampleCount: number): NumberSample[] {
  return Array.from({ length: 15 }, (_, index) => index + 6).flatMap((digitCount) => {
    const min = 10n ** BigInt(digitCount - 1);
    return Array.from({ length: sampleCount * TEMPLATES.length }, (_, index) => {
      const number = min + (BigInt(`0x${hash('sha256', `${digitCount} ${index}`)}`) % (min * 9n));
      const context = TEMPLATES[index % TEMPLATES.length]!;
      const digits = String(number);
      return { context, digitCount, digits, json: context.replace('#', digits) };
    });
  });
}

/** The ratio of masked samples for each value of `property`, where that is above `maxRatio`. */
export function findExcessiveRatios(
  samples: readonly (NumberSample & { isMasked: boolean })[],
  property: 'context' | 'digitCount',
  maxRatio: number,
): [group: string | number, ratio: number][] {
  return [...Map.groupBy(samples, (sample) => sample[property])]
    .map(([group, members]): [string | number, number] => [
      group,
      members.filter(({ isMasked }) => isMasked).length / members.length,
    ])
    .filter(([, ratio]) => ratio > maxRatio);
}
