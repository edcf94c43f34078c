import { fileURLToPath } from 'node:url';

/**
 * A command prefix for `spanglass run`, which otherwise enables content. The program then has
 * the default settings, and exports over OTLP to a server that writes to the spool.
 */
export const WITHOUT_CONTENT: string[] = [
  process.execPath,
  fileURLToPath(new URL('otlp-to-spool.ts', import.meta.url)),
];
