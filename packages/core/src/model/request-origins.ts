// Frameworks often do not expose the URL of a call, but pricing depends on the host. Node's `fetch`
// publishes each request on a diagnostics channel, in the caller's async context.
import { subscribe } from 'node:diagnostics_channel';

interface RequestCreateMessage {
  request?: { method?: string; origin?: string | URL };
}

let isSubscribed = false;

/** Calls `listener` with the origin of each POST request. Later subscriptions are ignored. */
export function subscribeToRequestOrigins(listener: (origin: string) => void): void {
  if (isSubscribed) return;
  isSubscribed = true;
  subscribe('undici:request:create', (message) => {
    const { request } = message as RequestCreateMessage;
    if (request?.method === 'POST' && request.origin) listener(String(request.origin));
  });
}
