// Agent loop scenarios whose observable behavior must be the same with and without instrumentation.
import type { Turn } from '../provider/index.ts';
import {
  type AgentSetup,
  WEATHER_TOOL_TURN,
  FORECAST,
  type FrameworkSubject,
  readText,
  TOOL_LOOP,
} from './subject.ts';

const LONG_RESPONSE = 'word '.repeat(300);
const BAD_REQUEST_TURN: Turn = {
  error: { status: 400, code: 'invalid_request_error', message: 'No.' },
};

interface Case {
  turns: Turn[];
  act(subject: FrameworkSubject, setup: AgentSetup): Promise<unknown>;
  /** The accepted run outcomes. There are two if the outcome depends on the framework's read-ahead. */
  outcomes: string[];
}

const withSignal = (setup: AgentSetup, { signal }: AbortController): AgentSetup => ({
  ...setup,
  signal,
});
const HANGING_TURN: Turn = { text: FORECAST, streamFailure: { after: 6, kind: 'hang' } };

export const LOOP_CASES: Record<string, Case> = {
  'a loop': { turns: TOOL_LOOP, act: (subject, setup) => subject.run(setup), outcomes: ['ok'] },
  'a streamed loop': { turns: TOOL_LOOP, act: readText, outcomes: ['ok'] },
  'a rejected request': {
    turns: [BAD_REQUEST_TURN],
    act: (subject, setup) => subject.run(setup),
    outcomes: ['failed'],
  },
  'a rejected second step of a stream': {
    turns: [WEATHER_TOOL_TURN, BAD_REQUEST_TURN],
    act: readText,
    outcomes: ['failed'],
  },
  'an error inside a stream': {
    turns: [{ text: FORECAST, streamFailure: { after: 6, kind: 'error' } }],
    act: readText,
    outcomes: ['failed'],
  },
  'a stream whose connection drops': {
    turns: [{ text: FORECAST, streamFailure: { after: 6, kind: 'drop' } }],
    act: readText,
    outcomes: ['failed'],
  },
  'a stream that is cancelled early': {
    turns: [{ text: LONG_RESPONSE, chunkDelayMs: 1 }],
    act: async (subject, setup) => (await readText(subject, setup, () => true)).slice(0, 4),
    outcomes: ['cancelled', 'ok'],
  },
  'a stream that is never read': {
    turns: [{ text: LONG_RESPONSE }],
    act: (subject, setup) => subject.stream(setup).then(() => 'unread'),
    outcomes: ['ok'],
  },
  'an aborted stream': {
    turns: [HANGING_TURN],
    act(subject, setup) {
      const controller = new AbortController();
      return readText(
        subject,
        withSignal(setup, controller),
        () => void setTimeout(() => controller.abort(), 20),
      );
    },
    outcomes: ['cancelled'],
  },
  'an abort with a custom reason': {
    turns: [{ text: FORECAST, delayMs: 60_000 }],
    act(subject, setup) {
      const controller = new AbortController();
      const fetchAndAbort: typeof fetch = (...request) => {
        setTimeout(() => controller.abort(new Error('The user left.')), 20);
        return setup.fetch!(...request);
      };
      return subject.run({ ...withSignal(setup, controller), fetch: fetchAndAbort });
    },
    outcomes: ['cancelled'],
  },
  'a timeout': {
    turns: [HANGING_TURN],
    act(subject, setup) {
      const controller = new AbortController();
      const timeoutError = new DOMException('Too late.', 'TimeoutError');
      return readText(
        subject,
        withSignal(setup, controller),
        () => void setTimeout(() => controller.abort(timeoutError), 20),
      );
    },
    outcomes: ['failed'],
  },
};
