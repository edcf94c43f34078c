// node --import spanglass/register worker.ts researcher|writer|reviewer
import { agent } from 'spanglass';
import { callModel } from './model.ts';
import { processJobs } from './queue.ts';

const role = process.argv[2] ?? 'researcher';

// `process.exit()` exports the buffered spans. The default SIGTERM action does not.
process.once('SIGTERM', () => process.exit());

await processJobs(role, (task) => agent(role, { input: task }, () => callModel(role, task)));
