// Fails if jest's JSON report has a skipped test, except one that needs user namespaces.
import { readFileSync } from 'node:fs';

const { testResults } = JSON.parse(readFileSync(process.argv[2], 'utf8'));
for (const { name, assertionResults } of testResults) {
  for (const { fullName } of assertionResults.filter(({ status }) => status !== 'passed')) {
    console.error(`Skipped in ${name}: ${fullName}`);
    if (!fullName.endsWith('(needs user namespaces)')) process.exitCode = 1;
  }
}
