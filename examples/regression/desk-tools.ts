import { setTimeout as sleep } from 'node:timers/promises';
import { tool } from 'spanglass';

interface Ticket {
  tenantId: string;
  email: string;
  summary: string;
}

/** A stub for the ticket system. It stays empty in a replay, which executes no tool. */
export const tickets: Ticket[] = [];

export const searchKb: (search: { query: string }) => Promise<string[]> = tool(
  'search_kb',
  async ({ query }: { query: string }) => {
    // The shard with the articles on invoices is down.
    if (query.includes('invoice')) await sleep(200);
    return ['Reset your password under Settings, Security.'];
  },
  { timeoutMs: 20 },
);

export const openTicket: (ticket: Ticket) => Promise<object> = tool(
  'open_ticket',
  async (ticket: Ticket) => ({ ticket: `T-${tickets.push(ticket)}` }),
  { sideEffect: true },
);
