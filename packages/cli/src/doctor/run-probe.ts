import { fork } from 'node:child_process';
import { once } from 'node:events';
import { text } from 'node:stream/consumers';
import type { Diagnosis } from '@spanglass/core';
import { UserError } from '@spanglass/server';

export interface DoctorReport extends Diagnosis {
  /** The warnings that `register()` would print in the application. */
  warnings: string[];
  ok: boolean;
}

const TIMEOUT_MS = 120_000;
const WARNING_PATTERN = /(?<=^\[spanglass\] ).*/gm;

export async function runProbe(): Promise<DoctorReport> {
  // The build writes all chunks next to the entry points.
  const probe = fork(new URL('probe.js', import.meta.url), {
    execArgv: [],
    stdio: ['ignore', 'ignore', 'pipe', 'ipc'],
    timeout: TIMEOUT_MS,
    killSignal: 'SIGKILL',
  });
  let probeResult: Diagnosis | string | undefined;
  probe.on('message', (message) => (probeResult = message as Diagnosis | string));
  const [stderrText] = await Promise.all([text(probe.stderr!), once(probe, 'close')]);
  if (typeof probeResult === 'string') throw new UserError(probeResult.replace(/^Spanglass: /, ''));
  if (!probeResult)
    throw new UserError(`The probe process exited without a result.\n${stderrText.trim()}`);
  const warnings = [...new Set(stderrText.match(WARNING_PATTERN))];
  const ok =
    !probeResult.disabled &&
    warnings.length === 0 &&
    probeResult.sdks.every(
      ({ status, supported }) =>
        status === 'disabled' || (status === 'patched' && supported !== false),
    ) &&
    probeResult.endpoints.every(({ status }) => status !== 'fails');
  return { ...probeResult, warnings, ok };
}
