// Simulates a serverless platform: reads one event per line, and stops the process after each.
import { writeSync } from 'node:fs';
import { createInterface } from 'node:readline';
import { handler } from './handler.ts';

for await (const line of createInterface({ input: process.stdin })) {
  const response = await handler(JSON.parse(line)).catch(
    (error: Error) => `failed: ${error.message}`,
  );
  writeSync(process.stdout.fd, `${response}\n`);
  process.kill(process.pid, 'SIGSTOP');
}
