// Tests automatic instrumentation of the workspace's SDK versions, in child processes.
import { mkdtempSync, realpathSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { afterAll, describe, test } from '@jest/globals';
import {
  addPrograms,
  assertTraced,
  ENTRY_FILES,
  linkPackage,
  REPOSITORY_ROOT,
} from './check-program.ts';
import { SDKS } from './sdks.ts';

const PACKAGES_BY_INSTRUMENTATION = {
  openai: ['openai', 'ws'],
  'google-genai': ['@google/genai'],
  bedrock: ['@aws-sdk/client-bedrock-runtime'],
  mcp: ['@modelcontextprotocol'],
};

const directory = realpathSync(mkdtempSync(join(tmpdir(), 'spanglass-')));
afterAll(() => rmSync(directory, { recursive: true, force: true }));
addPrograms(directory);
for (const [instrumentor, packageNames] of Object.entries(PACKAGES_BY_INSTRUMENTATION)) {
  for (const name of packageNames)
    linkPackage(
      directory,
      name,
      join(REPOSITORY_ROOT, `packages/instrumentation-${instrumentor}/node_modules`, name),
    );
}

// The other SDKs are covered by the tests of their instrumentation packages.
const sdks = SDKS.filter(({ program }) => /websocket|google|bedrock|mcp/.test(program));

describe.each(sdks)('$title', (sdk) => {
  test.each(Object.entries(ENTRY_FILES))(
    '%s',
    (_, entry) => assertTraced(directory, sdk, entry),
    180_000,
  );
});
