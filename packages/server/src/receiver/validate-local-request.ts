export const LOOPBACK_ADDRESS = '127.0.0.1';

// Allows any port, because a tunnel can change it. Docker Desktop uses its own host name for
// loopback.
const LOCAL_HOST_PATTERN = /^(localhost|127\.0\.0\.1|\[::1\]|host\.docker\.internal)(:\d+)?$/i;

/**
 * Returns an error message if `host` or `origin` is not local. This stops a website in the user's
 * browser from posting to loopback, or from reading it through DNS rebinding.
 */
export function validateLocalRequest(
  host: string | undefined,
  origin: string | undefined,
): string | undefined {
  if (!LOCAL_HOST_PATTERN.test(host ?? ''))
    return `The Host must be localhost or ${LOOPBACK_ADDRESS}.`;
  if (origin !== undefined && origin !== `http://${host?.toLowerCase()}`)
    return 'The Origin header must match the Host: cross-origin requests are rejected.';
  return undefined;
}
