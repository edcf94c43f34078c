import { describe, expect, test } from '@jest/globals';
import { Attr } from '@spanglass/semconv';
import { describeError, classifyError } from '../../src/runtime/failure.ts';

const describeThrown = (error: unknown) => describeError(classifyError(error));
const createError = (fields: object): Error => Object.assign(new Error('Failed.'), fields);

class PatientMissing extends Error {
  override name = 'Smith';
}

describe("a thrown value's type and code", () => {
  test.each<[unknown, string, string | undefined]>([
    [{ name: 'Ann Smith', age: 3 }, '_OTHER', undefined],
    [{ name: 'AnnSmith', code: 'ANN1984', type: 'diabetic' }, '_OTHER', undefined],
    [{ name: 'ann', stack: '' }, '_OTHER', undefined],
    [createError({ name: 'Ann Smith', code: 'AnnSmith' }), 'Error', undefined],
    [createError({ name: 'Ann', code: 482_913 }), 'Error', undefined],
    [new PatientMissing(), 'PatientMissing', undefined],
    [createError({ name: 'QuotaExceeded', code: 'ECONNRESET' }), 'QuotaExceeded', 'ECONNRESET'],
    [createError({ name: 'AI_APICallError', code: '42P01' }), 'AI_APICallError', '42P01'],
    [createError({ name: 'SlowDown', $metadata: {} }), 'SlowDown', undefined],
    [{ status: 404, error: { code: 'Deployment' } }, '_OTHER', 'Deployment'],
    [{ code: 'server_error', message: 'Failed.' }, '_OTHER', 'server_error'],
  ])('are extracted from %j', (error, type, code) => {
    const { attributes, exception } = describeThrown(error);
    expect([attributes[Attr.errorType], attributes[Attr.errorCode]]).toEqual([type, code]);
    expect(exception[Attr.exceptionType]).toBe(type);
  });
});

describe('stack frames', () => {
  const FRAME = '    at async Clinic.book (file:///srv/my%20app/book.js:10:5)';
  const getFrames = (message: string, stack: string): unknown =>
    describeThrown(createError({ message, stack })).exception[Attr.exceptionStack];

  test.each([
    '    at data:text/javascript,throw new Error("Ann Smith"):1:7',
    '    at eval (eval at run (/srv/app.js:1:1), Ann Smith:3:9)',
    '    at the home of Ann Smith 10:30:15',
    'Caused by: Ann Smith',
  ])('omit %s', (line) => {
    expect(getFrames('Rewritten.', `Error: Failed.\n${line}\n${FRAME}`)).toBe(FRAME);
  });

  test('omit a function name and a URL query that are data', () => {
    const stack = 'Error\n    at Object.Ann Smith (file:///srv/app.js?user=Smith:3:9)';
    expect(getFrames('', stack)).toBe('    at file:///srv/app.js:3:9');
  });

  test.each(['', 'Booking: '])('omit a stack in the message, prefixed with "%s"', (prefix) => {
    const message = 'It says\n    at smith (/home/ann/smith.js:1:2)';
    expect(getFrames(prefix + message, `Error: ${message}\n${FRAME}`)).toBe(FRAME);
  });

  test.each([
    String.raw`    at new Client (C:\Program Files (x86)\shop\client.cjs:1:2)`,
    '    at Layer.handle [as handle_request] (/srv/my app/node_modules/express/layer.js:95:5)',
    '    at process.processTicksAndRejections (node:internal/process/task_queues:105:5)',
    '    at POST (webpack-internal:///(rsc)/./app/api/route.ts:12:3)',
    '    at /usr/local/bin/shop:4:1',
  ])('keep %s', (frame) => {
    expect(getFrames('Failed.', `Error: Failed.\n${frame}`)).toBe(frame);
  });
});
