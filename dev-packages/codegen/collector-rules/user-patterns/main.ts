// npm run collector:patterns -- CONFIG_FILE [OUTPUT_FILE]
// Generates a Collector processor from `redaction.patterns`.
import { writeFileSync } from 'node:fs';
import { resolve } from 'node:path';
import { readConfigFile } from '@spanglass/core';
import { getRepositoryPath } from '@spanglass/e2e-tests/native/repository';
import { formatUserPatternsProcessor } from './processor.ts';

const [configFile, outputFile = getRepositoryPath('deploy/collector/user-patterns.yaml')] =
  process.argv.slice(2);

// npm runs scripts in the repository root, and sets INIT_CWD to the original working directory.
const resolveArgument = (path: string): string => resolve(process.env.INIT_CWD ?? '', path);

try {
  if (!configFile)
    throw new Error('Usage: npm run collector:patterns -- CONFIG_FILE [OUTPUT_FILE]');
  process.env.SPANGLASS_CONFIG = resolveArgument(configFile);
  const patterns = readConfigFile().redaction?.patterns ?? [];
  writeFileSync(resolveArgument(outputFile), formatUserPatternsProcessor(patterns));
  console.log(`Wrote ${patterns.length} pattern(s) to ${outputFile}`);
  console.log('To load them: docker compose restart collector');
} catch (error) {
  console.error((error as Error).message);
  process.exitCode = 1;
}
