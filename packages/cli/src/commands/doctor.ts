import { printJson } from '@spanglass/views';
import type { Command } from 'commander';
import { formatDoctorReport } from '../doctor/format-doctor-report.ts';
import { runProbe } from '../doctor/run-probe.ts';

export function defineCommand(command: Command): void {
  command.option('--json', 'print JSON').action(async ({ json }: { json?: boolean }) => {
    const report = await runProbe();
    if (json) printJson(report);
    else console.log(formatDoctorReport(report).join('\n'));
    if (!report.ok) process.exitCode = 1;
  });
}
