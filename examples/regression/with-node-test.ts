// node --test with-node-test.ts
import assert from 'node:assert/strict';
import { test } from 'node:test';
import { assertPasses, replay } from 'spanglass/testing';
import { tickets } from './desk-tools.ts';
import { answer } from './help-desk.ts';

// The SDK requires an API key, although a replay sends no request.
process.env.OPENAI_API_KEY = 'unused';

void test('an outage of the knowledge base opens no ticket', async () => {
  const run = await replay('cases/kb-timeout.json', answer);
  assert.deepEqual(tickets, []);
  assertPasses(run);
});
