import { existsSync, mkdirSync } from 'node:fs';
import { basename, join } from 'node:path';
import { expect, test } from '@jest/globals';
import { runProgram } from '@spanglass/test-utils';
import { createCliRunner, ROOT } from '@spanglass/test-utils/cli/start-cli';
import { createTemporaryDirectory } from '@spanglass/test-utils/temporary-directory';

const TIMEOUT_MS = 600_000;
const STORE_NAME = basename('examples/overnight-batch');
const storesDirectory = createTemporaryDirectory();

test(
  'npm start records the batch example, and triage finds every injected failure',
  async () => {
    const staleDirectory = join(storesDirectory, STORE_NAME, 'stale');
    mkdirSync(staleDirectory, { recursive: true });
    const result = await runProgram([join(ROOT, 'examples/start.ts'), storesDirectory], {
      timeoutMs: TIMEOUT_MS,
    });
    expect(result).toMatchObject({ code: 0, stderr: '' });
    expect(existsSync(staleDirectory)).toBe(false);
    expect(result.stdout).toMatch(/└─ invoke_agent writer[^]*47 of 300 runs failed/);

    const { causes, suspicious } = await createCliRunner(storesDirectory).json([
      'triage',
      '--data',
      STORE_NAME,
    ]);
    expect(causes).toMatchObject([
      {
        kind: 'tool_timeout',
        subject: 'look_up_order',
        count: 19,
        patterns: [{ factor: 'argument', field: 'warehouse', valueText: '"rotterdam"' }],
        retries: { runs: 19, total: 38 },
        runError: { message: 'Tool call failed: timeout' },
        sameInput: { succeededElsewhere: 10, alwaysFailed: 7, triedOnce: 2 },
      },
      {
        kind: 'rate_limit',
        count: 10,
        patterns: [{ factor: 'time_window' }],
        retries: { total: 20 },
      },
      { kind: 'cut_off', count: 8, patterns: [{ value: 'gpt-4o-2024-11-20' }] },
      { kind: 'loop', subject: 'track_parcel', count: 5, patterns: [] },
      { kind: 'tool_error', subject: 'refund', count: 3, sideEffects: [{ tool: 'cancel_order' }] },
      { kind: 'context_overflow', subject: 'gpt-4o', count: 2 },
    ]);
    expect(suspicious.map(({ kind, subject, count }) => [kind, subject, count])).toEqual([
      ['silent_failure', 'search_archive', 5],
      ['side_effect_after_failure', 'send_email', 2],
      ['detour', 'support', 3],
      ['polluted_context', 'search_help', 2],
      ['wrong_tool_choice', 'search_archive', 5],
      ['drift', 'gpt-4o', 85],
    ]);
  },
  TIMEOUT_MS,
);
