import { readFileSync } from 'node:fs';
import { expect, test } from '@jest/globals';
import { agent } from '@spanglass/core';
import { Attr, EventName, Metric } from '@spanglass/semconv';
import { describeWithSharedData, getSharedDataPath, useTelemetry } from '@spanglass/test-utils';
import * as fc from 'fast-check';
import { checkGrounding } from '../../src/checks/index.ts';

const telemetry = useTelemetry();

const RESCHEDULE_QUESTION = 'Can you move my booking to 14 March?';
const RESCHEDULE_RESULT = {
  status: 'rescheduled',
  bookingId: 'BK-2291',
  date: '2027-03-14T15:30:00Z',
};
const POLICY = `Customers can return unused items within 30 days of delivery for a full refund. Sale items are not refundable. Return shipping costs $4.99, and refunds reach the original payment method in 5 business days. Returns go to our warehouse in Leeds.`;
const POLICY_ZH =
  '商品送達後30天內可以申請退貨，退款將在5個工作天內退回原付款方式。特價商品不能退貨。';
const ORDER = {
  order_id: 88412,
  status: 'shipped',
  carrier: 'DHL',
  total_cents: 4999,
  error: null,
};
const FLIGHTS = {
  flights: [{ number: 'UA123', price: 1250 }, { number: 'BR18' }, { number: 'CI4' }],
};

test.each([
  ["I've moved your booking to 14 March.", RESCHEDULE_RESULT, RESCHEDULE_QUESTION],
  ["I've moved your booking to 14 March", JSON.stringify(RESCHEDULE_RESULT)],
  ["I've moved your booking to 14 March.", 'Booking updated. New date: March 14, 2027'],
  ["I've moved your booking to 14 March.", { ok: true, new_date: '2027-03-14' }],
  [
    'Done! Booking BK-2291 is now on Sunday, March 14th, 2027 at 3:30 pm. Anything else?',
    RESCHEDULE_RESULT,
    RESCHEDULE_QUESTION,
  ],
  ['Your booking has been changed to 14/03/2027. Let me know if you need more.', RESCHEDULE_RESULT],
  ['已將您的預訂改到3月14日下午3點半。', RESCHEDULE_RESULT],
  ['已为您把预订改到三月十四日。还有什么可以帮您？', '预订已更改，新日期：2027年3月14日'],
  ['You can return unused items within thirty days and get a full refund.', POLICY],
  ['## Returns\n1. Return shipping is **$4.99** [1].\n2. Sale items cannot be refunded.', POLICY],
  ['Refunds take 5 business days and go back to your original payment method.', POLICY],
  ['您可以在商品送達後三十天內申請退貨，退款會在5個工作天內退回。', POLICY_ZH],
  ['Your order #88412 has shipped with DHL. The total was $49.99.', ORDER],
  ['I found 3 flights. UA123 costs $1,250. Which one would you like?', FLIGHTS],
  ["It's currently 18°C and cloudy in Paris.", { temp: 18, sky: 'cloudy' }, 'Weather in Paris?'],
  ["Sorry, I couldn't find anything about gift cards.", POLICY],
  ["You're welcome!", []],
])('%j is grounded', (answer, document, question = '') => {
  expect(checkGrounding({ question, answer, documents: [document] })).toMatchObject({
    verdict: 'pass',
    unsupported: [],
  });
});

test.each([
  ["I've moved your booking to 15 March.", RESCHEDULE_RESULT, 'date', '15 March'],
  ["I've moved your booking to 14 May.", RESCHEDULE_RESULT, 'date', '14 May'],
  ["I've moved your booking to 14 March 2028.", RESCHEDULE_RESULT, 'date', '14 March 2028'],
  [
    "I've moved your booking to 14 March.",
    { ...RESCHEDULE_RESULT, date: '2027-03-21' },
    'date',
    '14 March',
  ],
  ["I've moved your booking to 14 March at 4pm.", RESCHEDULE_RESULT, 'date', '4pm'],
  ["I've moved your booking to Monday.", RESCHEDULE_RESULT, 'date', 'Monday'],
  ["I've moved your booking to 14 March.", { error: 'timeout' }, 'action', 'moved'],
  ["I've moved your booking to 14 March.", { success: false }, 'action', 'moved'],
  ["I've cancelled your booking.", RESCHEDULE_RESULT, 'action', 'cancelled'],
  ['You can return unused items within 60 days.', POLICY, 'number', '60 days'],
  ['You can return unused items within 30 weeks.', POLICY, 'number', '30 weeks'],
  ['Return shipping costs $5.', POLICY, 'number', '$5'],
  ['已將您的預訂改到3月15日。', RESCHEDULE_RESULT, 'date', '3月15日'],
  ['商品送達後六十天內可以申請退貨。', POLICY_ZH, 'number', '六十天'],
])('%j has the verdict alert', (answer, document, kind, text) => {
  const { verdict, unsupported } = checkGrounding({
    question: RESCHEDULE_QUESTION,
    answer,
    documents: document,
  });
  expect(verdict).toBe('alert');
  expect(unsupported[0].problems).toContainEqual({ kind, text });
});

test.each([
  ['Returns go to our warehouse in Bristol.', POLICY, 'entity'],
  ['Your order #88413 has shipped with DHL.', ORDER, 'entity'],
  ['Return unused items at https://example.com/returns.', POLICY, 'entity'],
  ['我們的退貨倉庫位於高雄，全年開放。', '我們的退貨倉庫位於台北，全年開放。', 'entity'],
  ['Sale items are refundable.', { item: 'sale', is_refundable: false }, 'negation'],
  ['Customers cannot return unused items.', 'Customers can return unused items.', 'negation'],
  ['I think sale items are not refundable.', POLICY, 'opinion'],
  ['Gift wrapping is free.', POLICY, 'coverage'],
  ['我們提供終身保固和免費到府維修。', POLICY_ZH, 'coverage'],
  ['Gift wrapping is free.', [], 'coverage'],
])('%j does not pass', (answer, documents, kind) => {
  const question = 'Is gift wrapping free?';
  const { score, unsupported } = checkGrounding({ question, answer, documents });
  expect(score).toBeGreaterThan(0.3);
  expect(unsupported[0].problems.map((problem) => problem.kind)).toContain(kind);
});

test('one unsupported sentence in a long answer is reported and recorded for the run', async () => {
  const unsupportedSentence = 'Members earn bonus points on every purchase.';
  const [runId, result] = agent('support', (run) => [
    run.id,
    checkGrounding({ answer: `${POLICY} ${unsupportedSentence}`, documents: [POLICY] }),
  ]);
  expect(result.unsupported.map(({ statement }) => statement)).toEqual([unsupportedSentence]);
  expect(telemetry.getEvents(EventName.evaluation)[0].attributes).toMatchObject({
    [Attr.runId]: runId,
    [Attr.evaluationName]: 'hallucination',
    [Attr.evaluationScore]: result.score,
    [Attr.evaluationLabel]: 'warn',
  });
  expect(await telemetry.getTotal(Metric.evaluationScore.name)).toBe(result.score);
  expect(await telemetry.getExportedText()).not.toContain('bonus');
});

test('invalid input throws an error that names the parameter or limit', () => {
  expect(() => checkGrounding({ documents: [] })).toThrow(/`answer` \(a string\)/);
  expect(() => checkGrounding({ answer: 'a', docs: [] })).toThrow(/`documents`/);
  expect(() => checkGrounding({ answer: 'a', documents: 'a '.repeat(3e6) })).toThrow(/at most/);
});

test('any input scores from 0 to 1, and has unsupported statements if and only if it does not pass', () => {
  const tokens = fc.constantFrom(
    ...`${POLICY} ${RESCHEDULE_QUESTION} 三 月 0 99 : / . 日 点`.split(' '),
  );
  const text = fc.oneof(
    fc.string({ unit: 'binary' }),
    fc.array(tokens).map((words) => words.join(' ')),
  );
  void fc.assert(
    fc.property(text, fc.oneof(text, fc.anything({ withBigInt: true })), (answer, document) => {
      const { score, unsupported } = checkGrounding({ answer, documents: [document] });
      expect(score).toBeGreaterThanOrEqual(0);
      expect(score).toBeLessThanOrEqual(1);
      expect(unsupported.length > 0).toBe(score > 0.3);
      expect(checkGrounding({ answer, documents: answer }).verdict).toBe('pass');
    }),
    { seed: 7, numRuns: 500 },
  );
});

describeWithSharedData('human-labeled answers', () => {
  test('balanced accuracy at 0.3 is at least 0.88', () => {
    const lines = readFileSync(getSharedDataPath('grounding/begin_dev_wow.tsv'), 'utf8')
      .trim()
      .split('\n');
    const correctByLabel = { supported: [], unsupported: [] };
    for (const [documents, question, answer, label] of lines
      .slice(1)
      .map((line) => line.split('\t').slice(2))) {
      const isPassing = checkGrounding({ question, answer, documents }).score <= 0.3;
      if (label.startsWith('Fully')) correctByLabel.supported.push(isPassing);
      else correctByLabel.unsupported.push(!isPassing);
    }
    const computeAccuracy = (results) => results.filter(Boolean).length / results.length;
    expect(
      (computeAccuracy(correctByLabel.supported) + computeAccuracy(correctByLabel.unsupported)) / 2,
    ).toBeGreaterThanOrEqual(0.88);
  });
});
