import { type ProgramResult, runProgram } from '@spanglass/test-utils/run-program';
import { getRepositoryPath } from '../native/repository.ts';

/** Runs the example agent under `spanglass/register`, sending over gRPC to `host:port`. */
export async function runExample(
  grpc: string,
  env: Record<string, string> = {},
): Promise<ProgramResult> {
  const result = await runProgram(['--import', 'spanglass/register', 'main.ts'], {
    cwd: getRepositoryPath('examples/support-agent'),
    env: {
      OTEL_SERVICE_NAME: 'support-agent',
      OTEL_EXPORTER_OTLP_ENDPOINT: `http://${grpc}`,
      ...env,
    },
  });
  if (result.code !== 0 || result.stderr) throw new Error(`The example failed: ${result.stderr}`);
  return result;
}

export const WITH_CONTENT = { OTEL_INSTRUMENTATION_GENAI_CAPTURE_MESSAGE_CONTENT: 'true' };
