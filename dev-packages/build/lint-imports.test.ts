import { expect, test } from '@jest/globals';
import { checkImport } from './lint-imports.js';

test.each([
  ['packages/cli/src/main.ts', '../../core/src/index.ts', /outside this package/],
  ['packages/cli/test/main.test.ts', '../../core/src/index.ts', /outside this package/],
  ['packages/core/src/runtime/settings.ts', '../agents/agent.ts', /makes a cycle/],
  ['packages/semconv/src/index.ts', '@spanglass/core', /not among the dependencies/],
  ['packages/redaction/src/index.ts', '@opentelemetry/api', /not among the dependencies/],
  ['packages/instrumentation-openai/src/index.ts', 'openai', /not among the dependencies/],
])('%s must not import %s', (path, specifier, expectedMessage) => {
  expect(checkImport(path, specifier)).toMatch(expectedMessage);
});

test.each([
  ['packages/core/src/agents/agent.ts', '../runtime/settings.ts', false],
  ['packages/core/src/agents/agent.ts', '@spanglass/semconv', false],
  ['packages/instrumentation-openai/src/index.ts', 'openai', true],
  ['packages/instrumentation-openai/test/chat.test.ts', 'openai', false],
])('%s may import %s', (path, specifier, isTypeOnly) => {
  expect(checkImport(path, specifier, isTypeOnly)).toBeUndefined();
});
