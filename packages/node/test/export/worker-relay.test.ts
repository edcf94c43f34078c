import { expect, test } from '@jest/globals';
import { EventName, Metric } from '@spanglass/semconv';
import {
  createApplication,
  getSortedNames,
  PRELOAD_FLAGS,
  useReceivers,
} from '../helpers/application.ts';

const app = createApplication();
const startReceiver = useReceivers();

test.each([
  ['unref', PRELOAD_FLAGS],
  ['terminate', PRELOAD_FLAGS],
  ['exit', PRELOAD_FLAGS],
  ['flush and kill', PRELOAD_FLAGS],
  ['nested', PRELOAD_FLAGS],
  ['fork pool', PRELOAD_FLAGS],
  ['register in the worker', PRELOAD_FLAGS],
  ['register in the worker', []],
])('runs that finished in a worker are exported once: %s %j', async (mode, flags) => {
  const receiver = await startReceiver();
  const { stderr } = await app.run([...flags, 'workers.mjs', mode], receiver.env);
  expect(stderr).toBe('');
  expect(getSortedNames(receiver.spans)).toEqual(Array(5).fill('invoke_agent job'));
  expect(receiver.logs.filter(({ name }) => name === EventName.runFinished)).toHaveLength(5);
  expect(receiver.getTotal(Metric.runs.name)).toBe(5);
});
