// NODE_OPTIONS=--experimental-vm-modules jest
import { expect, test } from '@jest/globals';
import OpenAI from 'openai';
import { instrument } from 'spanglass';
import { matchers, replay } from 'spanglass/testing';
import { tickets } from './desk-tools.ts';
import { answer } from './help-desk.ts';

// Jest has its own module loader, so loader hooks cannot patch the SDK.
instrument(OpenAI);
expect.extend(matchers);
process.env.OPENAI_API_KEY = 'unused';

test('an outage of the knowledge base opens no ticket', async () => {
  const run = await replay('cases/kb-timeout.json', answer);
  expect(tickets).toEqual([]);
  expect(run).toHaveSideEffects([]);
  expect(run).toRetryAtMost('search_kb', 2);
  expect(run).toCostAtMost(0.0034);
});
