import { describe, expect, jest, test } from '@jest/globals';
import { createPrivacyFilter } from '../src/privacy-filter.ts';
import { describeValue } from '../src/describe-value.ts';
import { computeShortHash } from '../src/short-hash.ts';

const toMessage = ({ role, content }) => ({ role, parts: [{ type: 'text', content }] });
const createUserMessage = (content) => ({ role: 'user', content });
const extractContents = ({ text }) => JSON.parse(text).map(({ parts }) => parts[0].content);

describe('message history', () => {
  test.each([
    ['reused', (history) => history],
    ['cloned', (history) => JSON.parse(JSON.stringify(history))],
  ])('that is %s is converted once over 50 turns', (_, prepareHistory) => {
    const privacy = createPrivacyFilter();
    const convert = jest.fn(toMessage);
    const history = [];
    for (let turnCount = 1; turnCount <= 50; turnCount++) {
      history.push(createUserMessage(`Turn ${turnCount}`));
      expect(
        extractContents(privacy.captureMessages(prepareHistory(history), convert)),
      ).toHaveLength(turnCount);
    }
    expect(convert).toHaveBeenCalledTimes(50);
  });

  test('detects an in-place mutation of one character', () => {
    const privacy = createPrivacyFilter();
    const history = [createUserMessage('the first draft of it')];
    privacy.captureMessages(history, toMessage);
    history[0].content = 'the first drift of it';
    expect(extractContents(privacy.captureMessages(history, toMessage))).toEqual([
      'the first drift of it',
    ]);
  });

  test('does not share cache entries between instances with different private state', () => {
    class PrivateFieldMessage {
      #content;
      role = 'user';
      constructor(content) {
        this.#content = content;
      }
      get content() {
        return this.#content;
      }
    }
    const history = [
      new PrivateFieldMessage('mine'),
      new PrivateFieldMessage('yours'),
      { role: 'user' },
    ];
    expect(extractContents(createPrivacyFilter().captureMessages(history, toMessage))).toEqual([
      'mine',
      'yours',
      undefined,
    ]);
  });

  test('truncates and marks the oldest retained message when maxBytes is exceeded', () => {
    const history = ['old', 'long '.repeat(500), 'new'].map(createUserMessage);
    const capturedContent = createPrivacyFilter({ maxBytes: 600 }).captureMessages(
      history,
      toMessage,
    );
    expect(capturedContent.truncated).toBe(true);
    expect(JSON.parse(capturedContent.text)[0].truncated).toBe(true);
    expect(extractContents(capturedContent)).toEqual([
      expect.stringMatching(/^long .*\[truncated\]$/),
      'new',
    ]);
  });

  test('omits only the message whose conversion throws', () => {
    const capturedContent = createPrivacyFilter().captureMessages(
      [createUserMessage('a'), null, createUserMessage('b')],
      toMessage,
    );
    expect([extractContents(capturedContent), capturedContent.truncated]).toEqual([
      ['a', 'b'],
      true,
    ]);
  });
});

test('omits a tool definition that exceeds maxBytes, and keeps a schema property named password', () => {
  const parameters = { properties: { password: { type: 'string' } } };
  const tools = ['a', 'b'].map((name) => ({ name, description: 'x '.repeat(200), parameters }));
  expect(JSON.parse(createPrivacyFilter({ maxBytes: 900 }).captureList(tools).text)).toEqual([
    { ...tools[0], truncated: true },
  ]);
});

describe('pathological values', () => {
  const privacy = createPrivacyFilter({ hashKey: 'key' });
  const throwError = () => {
    throw new Error('Property access failed');
  };
  const circular = { name: 'loop' };
  circular.self = circular;
  const revoked = Proxy.revocable({}, {});
  revoked.revoke();
  const runAllSerializers = (value) => {
    const parts = [{ type: 'tool_call_response', response: value }];
    const messages = privacy.captureMessages([{ role: 'tool', parts }], (message) => message);
    privacy.captureText(value);
    privacy.computeKeyedHash(value);
    computeShortHash(value);
    describeValue(value);
    return [privacy.captureJson(value).text, messages.text, privacy.captureList([value]).text];
  };

  test.each([
    ['a circular object', () => circular, '{"name":"loop","self":"[circular]"}'],
    ['BigInt', () => ({ big: 10n ** 30n }), `{"big":1${'0'.repeat(30)}}`],
    ['a lone surrogate', () => ['a\ud800'], '["a\ufffd"]'],
    [
      'a throwing getter',
      () => Object.defineProperty({ ok: 1 }, 'bad', { get: throwError, enumerable: true }),
      '{"ok":1,"bad":"[unreadable]"}',
    ],
    ['a revoked proxy', () => revoked.proxy, '"[unreadable]"'],
    ['a throwing proxy', () => new Proxy({}, { ownKeys: throwError }), '{}'],
    [
      'a deeply nested array',
      () => Array.from({ length: 1e5 }).reduce((inner) => [inner], []),
      '[truncated]',
    ],
    ['deep JSON text', () => '['.repeat(30_000) + ']'.repeat(30_000), '"[[['],
    [
      'a sparse array of maximum length',
      () => Object.assign([], { length: 2 ** 32 - 1 }),
      '[truncated]',
    ],
    ['50 MB of text', () => 'write to a@b.co '.repeat(3_200_000), '...[truncated]"'],
    ['50 MB of bytes', () => Buffer.alloc(5e7), '"[binary, 50,000,000 bytes]"'],
  ])('serializes %s as valid JSON within maxBytes', (_, createValue, expected) => {
    const texts = runAllSerializers(createValue());
    expect(texts[0]).toContain(expected);
    for (const text of texts) {
      JSON.parse(text);
      expect(Buffer.byteLength(text)).toBeLessThanOrEqual(65_536);
    }
  });

  test('toJSON is never called, and no iterator is advanced', () => {
    const toJSON = jest.fn();
    const rows = [1, 2].values();
    runAllSerializers(
      Object.freeze({ toJSON, rows, when: Object.assign(new Date(0), { toJSON }) }),
    );
    expect(toJSON).not.toHaveBeenCalled();
    expect([...rows]).toEqual([1, 2]);
  });

  test('the number of property reads is bounded for any input size', () => {
    const countReads = (depth) => {
      let turnCount = 0;
      // Each level references the next twice, so a full traversal would take 2 ** depth steps.
      const wrapLevel = (inner) => ({
        get left() {
          turnCount++;
          return inner;
        },
        right: inner,
      });
      runAllSerializers(Array.from({ length: depth }).reduce(wrapLevel, 'leaf'));
      return turnCount;
    };
    expect(countReads(25)).toBeLessThan(250_000);
    expect(countReads(50)).toBeLessThan(250_000);
  });

  test('scans fewer than 3 * maxBytes characters of a 50 MB text', () => {
    const matchAllSpy = jest.spyOn(String.prototype, 'matchAll');
    createPrivacyFilter({ patterns: [{ name: 'custom', pattern: 'zz' }] }).captureText(
      'a b '.repeat(12_500_000),
    );
    const scannedChars = matchAllSpy.mock.contexts.reduce((sum, text) => sum + text.length, 0);
    matchAllSpy.mockRestore();
    expect(scannedChars).toBeGreaterThan(65_536);
    expect(scannedChars).toBeLessThan(3 * 65_536);
  });
});
