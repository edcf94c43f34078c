import { fileURLToPath } from 'node:url';
import { expect, test } from '@jest/globals';
import { startOtlpReceiver, startProgram, startProvider, waitUntil } from '@spanglass/test-utils';

test('the telemetry of each invocation, failed or not, is exported before the process is frozen', async () => {
  const collector = await startOtlpReceiver('grpc');
  const provider = await startProvider([
    { text: 'First answer' },
    { error: { status: 400, code: 'invalid_request_error', message: 'Too long' } },
    { text: 'Third answer' },
  ]);
  const { child, waitForOutput, ended } = startProgram(['platform.ts'], {
    cwd: fileURLToPath(new URL('.', import.meta.url)),
    env: {
      ...collector.env,
      ...provider.env,
      NODE_OPTIONS: '--import spanglass/register',
      // With these batch delays, only `flush()` exports telemetry.
      OTEL_BSP_SCHEDULE_DELAY: '600000',
      OTEL_BLRP_SCHEDULE_DELAY: '600000',
    },
  });
  try {
    for (const [index, [expectedOutput, outcome]] of [
      ['First answer', 'ok'],
      ['failed: 400', 'failed'],
      ['Third answer', 'ok'],
    ].entries()) {
      const event = { text: 'Help', userId: 'user-7', sessionId: `session-${index}` };
      child.stdin.write(`${JSON.stringify(event)}\n`);
      // The process stops itself just after it prints, so one SIGCONT could come too early.
      await waitUntil(() => provider.exchanges.length > index || !child.kill('SIGCONT'));
      await waitForOutput(expectedOutput);
      expect(new Set(collector.spans.map(({ traceId }) => traceId)).size).toBe(index + 1);
      expect([collector.spans.length, collector.logs.length]).toEqual(
        [2, 2].map((countPerInvocation) => countPerInvocation * (index + 1)),
      );
      expect(collector.spans.at(-1).attributes).toMatchObject({
        'user.id': 'user-7',
        'gen_ai.conversation.id': event.sessionId,
        'spanglass.run.outcome': outcome,
      });
    }
  } finally {
    child.kill('SIGKILL');
    await Promise.all([ended, collector.close(), provider.close()]);
  }
});
