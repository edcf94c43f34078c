// Builds Spanglass and sends the example agent's telemetry, with content, to the Collector. The
// standard OTEL_* variables configure the endpoint.
import { spawnSync } from 'node:child_process';
import { fileURLToPath } from 'node:url';

function runNode(directory, ...nodeArguments) {
  const { status } = spawnSync(process.execPath, nodeArguments, {
    cwd: fileURLToPath(new URL(directory, import.meta.url)),
    stdio: 'inherit',
    env: {
      OTEL_SERVICE_NAME: 'support-agent',
      OTEL_INSTRUMENTATION_GENAI_CAPTURE_MESSAGE_CONTENT: 'true',
      ...process.env,
    },
  });
  if (status !== 0) process.exit(status ?? 1);
}

runNode('..', 'dev-packages/build/launch.js', 'build');
runNode('../examples/support-agent', '--import', 'spanglass/register', 'main.ts');
