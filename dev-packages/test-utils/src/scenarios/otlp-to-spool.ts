// Runs its arguments as a command with default settings, and spools what that exports over OTLP.
import { spawn } from 'node:child_process';
import { randomUUID } from 'node:crypto';
import { once } from 'node:events';
import { renameSync, writeFileSync } from 'node:fs';
import { createServer } from 'node:http';
import type { AddressInfo } from 'node:net';
import { basename, join } from 'node:path';
import { buffer } from 'node:stream/consumers';

const { SPANGLASS_SPOOL_DIRECTORY: directory, ...env } = process.env;
const [command, ...args] = process.argv.slice(2);

const server = createServer(async (request, response) => {
  const path = join(directory!, `${Date.now()}-${process.pid}-${randomUUID()}`);
  writeFileSync(path, await buffer(request));
  renameSync(path, `${path}.${basename(request.url!)}`);
  response.end();
});
await once(server.listen(0, '127.0.0.1'), 'listening');

const child = spawn(command!, args, {
  stdio: 'inherit',
  env: {
    ...env,
    OTEL_EXPORTER_OTLP_ENDPOINT: `http://127.0.0.1:${(server.address() as AddressInfo).port}`,
    OTEL_EXPORTER_OTLP_PROTOCOL: 'http/protobuf',
    OTEL_METRICS_EXPORTER: 'none',
  },
});
const [exitCode] = await once(child, 'exit');
process.exit(exitCode ?? 1);
