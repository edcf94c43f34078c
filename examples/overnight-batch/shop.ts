// Stubs for the shop's backend services, with each ticket's injected failure.
import { setTimeout as sleep } from 'node:timers/promises';
import { tool } from 'spanglass';
import type { Ticket } from './tickets.ts';

export type Tools = Record<string, (request: Record<string, string>) => Promise<unknown>>;

const WAREHOUSE_TIMEOUT_MS = 40;
const RETURNS_PAGE = 'Send it back within 30 days, in its box, with the label from your account. ';

export function createShopTools({ injectedFailure, orderId, index }: Ticket): Tools {
  let lookupCount = 0;
  const resolveAfterDelay = <Result>(result: Result): Promise<Result> =>
    sleep(2 + (index % 7), result);
  const sideEffectOptions = { sideEffect: true, resource: `order/${orderId}` };

  function lookUpOrder(): Promise<object> {
    lookupCount += 1;
    const shouldHang =
      injectedFailure === 'warehouse_down' ||
      (injectedFailure === 'warehouse_timeout_once' && lookupCount === 1);
    // Resolve without a timer, which could fire after the timeout on a loaded machine.
    return shouldHang
      ? new Promise(() => {})
      : Promise.resolve({ orderId, status: 'shipped', totalUsd: 49.5 });
  }

  async function refundOrder(): Promise<object> {
    if (injectedFailure?.startsWith('refund_declined'))
      throw new Error(`Payment pay_${7300 + index} is older than ${90 + (index % 30)} days`);
    return resolveAfterDelay({ refunded: true });
  }

  const helpPage = RETURNS_PAGE.repeat(
    injectedFailure === 'oversized_help_page' ? 8000 : 2 + (index % 3),
  );
  return {
    look_up_order: tool('look_up_order', lookUpOrder, { timeoutMs: WAREHOUSE_TIMEOUT_MS }),
    search_archive: tool('search_archive', () => resolveAfterDelay([])),
    track_parcel: tool('track_parcel', () => resolveAfterDelay({ scan: 'in transit' })),
    search_help: tool('search_help', () => resolveAfterDelay({ page: helpPage })),
    cancel_order: tool(
      'cancel_order',
      () => resolveAfterDelay({ cancelled: true }),
      sideEffectOptions,
    ),
    refund: tool('refund', refundOrder, sideEffectOptions),
    send_email: tool('send_email', () => resolveAfterDelay({ sent: true }), sideEffectOptions),
  };
}
