// The shop's application code. Each function is wrapped once for tracing.
import { setTimeout as sleep } from 'node:timers/promises';
import { guardrail, retrieval, tool } from 'spanglass';

export interface OrderRequest {
  orderId: string;
}

const ORDERS: Record<string, object> = {
  'A-1001': { status: 'shipped', arrives: 'tomorrow', contact: 'buyer@example.com' },
  'A-1002': { status: 'delivered', totalUsd: 49.5 },
};

const HELP_PAGES = [
  { id: 'returns', text: 'Damaged goods are refunded in full within 30 days.' },
  { id: 'delivery', text: 'An order arrives two working days after it is shipped.' },
];

async function readOrder({ orderId }: OrderRequest): Promise<object> {
  // An unknown order is read from the archive, which is slower than the tool's timeout.
  await sleep(ORDERS[orderId] ? 10 : 1500);
  return ORDERS[orderId] ?? { status: 'archived' };
}

export const tools: Record<string, (request: OrderRequest) => Promise<object>> = {
  look_up_order: tool('look_up_order', readOrder, { timeoutMs: 300 }),
  refund: tool('refund', async ({ orderId }: OrderRequest) => ({ orderId, refunded: true }), {
    sideEffect: true,
    resource: ({ orderId }) => `order/${orderId}`,
  }),
};

export const searchHelp: (query: string) => Promise<object[]> = retrieval(
  'help-centre',
  async (query: string) => {
    const terms = query.toLowerCase().match(/\w{5,}/g) ?? [];
    const scoredPages = HELP_PAGES.map((page) => ({
      ...page,
      score: terms.filter((term) => page.text.toLowerCase().includes(term)).length,
    }));
    return scoredPages.toSorted((left, right) => right.score - left.score).slice(0, 1);
  },
);

export const checkQuestion: (question: string) => string = guardrail(
  'no-instructions',
  (question: string) => (/ignore .*instructions/i.test(question) ? 'blocked' : 'allowed'),
  { policyVersion: '3' },
);
