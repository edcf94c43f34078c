// Runs the OpenAI chat conformance cases under one subject, and reports the observed behavior.
import { createRequire } from 'node:module';
import { join } from 'node:path';
import { setTimeout as sleep } from 'node:timers/promises';
import { endOpenOperations } from '@spanglass/core';
import { getCases } from '@spanglass/test-utils/conformance/cases';
import { runCase } from '@spanglass/test-utils/conformance/observe';
import { createChatSubject } from '@spanglass/test-utils/conformance/openai-subjects';
import { openaiSubjects } from './subjects.ts';

export interface Observation {
  name: string;
  behavior: unknown;
  expected: { calls: number; tools: number };
  spans: number;
  hasDroppedAttributes: boolean;
}

const CASE_TIMEOUT_MS = 5000;
const SETTLE_MS = 50;

const [subjectName = '', directory = ''] = process.argv.slice(2);
const loadModule = createRequire(join(directory, 'index.js'));
const instance =
  (await openaiSubjects[subjectName]?.start(loadModule, true, ['openai', 'conformance'])) ?? {};
const subject = createChatSubject(
  (fetch) => new (loadModule('openai').OpenAI)({ apiKey: 'none', fetch }),
);
const readCounts = (): [number, number] => [
  instance.getSpanCount?.() ?? 0,
  instance.getDroppedAttributeCount?.() ?? 0,
];

let uncaughtExceptionCount = 0;
process.on('uncaughtException', () => (uncaughtExceptionCount += 1));

const observations: Observation[] = [];
for (const testCase of getCases(subject)) {
  const [spansBefore, droppedCountBefore] = readCounts();
  uncaughtExceptionCount = 0;
  const outcome = await Promise.race([
    runCase(subject, testCase, instance.wrap),
    sleep(CASE_TIMEOUT_MS, 'hung'),
  ]);
  await sleep(SETTLE_MS);
  // Spanglass does this at process exit. No peer has an equivalent.
  if (testCase.expected.endsAtShutdown) endOpenOperations();
  const [spans, droppedCount] = readCounts();
  const { calls = 1, tools = 0 } = testCase.expected;
  observations.push({
    name: testCase.name,
    behavior: [outcome, uncaughtExceptionCount],
    expected: { calls, tools },
    spans: spans - spansBefore,
    hasDroppedAttributes: droppedCount > droppedCountBefore,
  });
}
process.send?.(observations, () => process.exit());
