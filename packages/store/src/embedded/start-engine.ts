import { spawn } from 'node:child_process';
import { StoreError } from '../store-error.ts';
import { EXIT_NOT_OPENED } from './engine-protocol.ts';
import { findChdb } from './find-chdb.ts';

/**
 * A started engine runs at least until `detach()`. `openError` is why it could not open the
 * directory.
 */
export type EngineStartResult = { detach(): void } | { openError: string };

export async function startEngine(directory: string): Promise<EngineStartResult> {
  const { enginePath } = await import('./engine-process.ts');
  // Detached, because it may outlive this command, and SIGINT must not stop it before the last
  // insert.
  const engine = spawn(process.execPath, [enginePath, findChdb()], {
    cwd: directory,
    detached: true,
    env: { ...process.env, NODE_OPTIONS: '' },
  });
  let stderrText = '';
  engine.stderr.on('data', (chunk: Buffer) => (stderrText += chunk.toString()));
  const detachEngine = (): void => {
    for (const stream of [engine.stdin, engine.stdout, engine.stderr]) stream.destroy();
    engine.unref();
  };
  return new Promise((resolve, reject) => {
    engine.stdout.once('data', () => resolve({ detach: detachEngine }));
    engine.once('error', reject).once('close', (code, signal) => {
      if (code === EXIT_NOT_OPENED) resolve({ openError: stderrText.trim() });
      else
        reject(
          new StoreError(
            `Cannot open ${directory}: ${stderrText.trim() || `the chdb process was terminated by ${signal}`}`,
          ),
        );
    });
  });
}
