import type { Command } from 'commander';

/** Imports a module whose `defineCommand` adds the arguments, options and action. */
type LoadCommandModule = () => Promise<{ defineCommand(command: Command): void }>;

/** In help text order. Only the module of the selected command is loaded. */
export const COMMANDS: readonly [name: string, summary: string, load: LoadCommandModule][] = [
  ['run', 'Run a command, and store its traces with their content', () => import('./run.ts')],
  ['dev', 'Receive OTLP from any sender, and serve the web UI', () => import('./dev.ts')],
  ['triage', 'Explain the failed runs, by cause', () => import('./triage.ts')],
  ['report', 'Summarize failures, latency, tokens, cost and budgets', () => import('./report.ts')],
  ['check', 'Score stored answers against their sources', () => import('./check.ts')],
  ['compare', 'Gate a release on two versions or time ranges', () => import('./compare.ts')],
  ['runs', 'List runs, newest first', () => import('./runs.ts')],
  ['show', 'Print a run or a trace as a tree', () => import('./show.ts')],
  ['case', 'Create a regression case from a run', () => import('./case.ts')],
  ['doctor', 'Check the SDKs, the endpoint and the settings', () => import('./doctor.ts')],
  ['import', 'Store OTLP JSON or JSON lines from files', () => import('./import.ts')],
  ['export', 'Write runs as OTLP JSON lines', () => import('./export.ts')],
  ['migrate', 'Create or update the schema, and set retention', () => import('./migrate.ts')],
  ['delete-user', "Delete a user's runs from the store", () => import('./delete-user.ts')],
];
