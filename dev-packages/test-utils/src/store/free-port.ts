import { randomInt } from 'node:crypto';
import { once } from 'node:events';
import { createServer } from 'node:net';

// Below the ephemeral port range, in which an outgoing connection could take the port before its
// server binds it or during a restart.
const [MIN_PORT, MAX_PORT] = [11_000, 32_000];
const allocatedPorts = new Set<number>();

/** Returns a free loopback port. Never returns one twice, because its server may not have bound it yet. */
export async function findFreePort(): Promise<number> {
  const port = randomInt(MIN_PORT, MAX_PORT);
  if (allocatedPorts.has(port)) return findFreePort();
  allocatedPorts.add(port);
  const server = createServer().listen(port, '127.0.0.1');
  try {
    await once(server, 'listening');
  } catch (error) {
    if ((error as NodeJS.ErrnoException).code === 'EADDRINUSE') return findFreePort();
    throw error;
  }
  await once(server.close(), 'close');
  return port;
}
