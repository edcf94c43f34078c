import { readdirSync } from 'node:fs';
import { fileURLToPath } from 'node:url';

/** File contents keyed by path, relative to the repository root. */
export type GeneratedFiles = Record<string, string>;

interface Generator {
  generateOutputs(root: string): GeneratedFiles | Promise<GeneratedFiles>;
}

export const repositoryRoot: string = fileURLToPath(new URL('../..', import.meta.url));

/** Runs each module of `generators/`. */
export async function generateFiles(): Promise<[path: string, text: string][]> {
  const files: GeneratedFiles = {};
  for (const name of readdirSync(new URL('generators', import.meta.url))) {
    const generator: Generator = await import(`./generators/${name}`);
    Object.assign(files, await generator.generateOutputs(repositoryRoot));
  }
  return Object.entries(files);
}
