// The batch of 300 tickets. Only the provider and backend stubs read `injectedFailure`.
import { createSeededRandom } from '@spanglass/test-utils/seeded-random';

export type InjectedFailure =
  | 'warehouse_down'
  | 'warehouse_timeout_once'
  | 'rate_limited'
  | 'transient_provider_error'
  | 'truncated_response'
  | 'infinite_loop'
  | 'redundant_calls'
  | 'refund_declined'
  | 'refund_declined_ignored'
  | 'oversized_help_page'
  | 'wrong_search_tool';

export interface Ticket {
  id: string;
  userId: string;
  feature: 'orders' | 'refunds' | 'help';
  question: string;
  orderId: string;
  warehouse: string;
  /** The 0-based index in the batch. */
  index: number;
  injectedFailure?: InjectedFailure;
}

const TICKET_COUNT = 300;
const ORDER_COUNT = 110;
const WAREHOUSES = ['leeds', 'lyon', 'rotterdam', 'turin', 'gdansk'];
/** From this ticket index, the provider serves a newer model under the same name. */
export const MODEL_CHANGE_INDEX = 215;

const QUESTION_TEMPLATES = {
  orders: (orderId: string) => `Where is my order ${orderId}?`,
  refunds: (orderId: string) => `Order ${orderId} came damaged. Please refund it.`,
  help: (orderId: string) => `How do I return order ${orderId}?`,
};
const FEATURES = ['orders', 'refunds', 'orders', 'help', 'orders', 'refunds'] as const;

const INJECTED_FAILURES: [
  InjectedFailure,
  count: number,
  isEligible: (ticket: Ticket) => boolean,
][] = [
  // These six cause 47 failed runs.
  ['rate_limited', 10, ({ index }) => index >= 120 && index < 134],
  [
    'warehouse_down',
    19,
    ({ warehouse, feature }) => warehouse === 'rotterdam' && feature !== 'help',
  ],
  ['truncated_response', 8, ({ index }) => index >= MODEL_CHANGE_INDEX],
  ['infinite_loop', 5, ({ feature }) => feature === 'orders'],
  ['refund_declined', 3, ({ feature }) => feature === 'refunds'],
  ['oversized_help_page', 2, ({ feature }) => feature === 'help'],
  // Runs with these end with the outcome `ok`.
  ['warehouse_timeout_once', 14, ({ feature }) => feature !== 'help'],
  ['transient_provider_error', 12, () => true],
  ['wrong_search_tool', 5, ({ feature }) => feature === 'orders'],
  ['refund_declined_ignored', 2, ({ feature }) => feature === 'refunds'],
  ['redundant_calls', 3, ({ feature }) => feature === 'orders'],
];

function generateTickets(): Ticket[] {
  const random = createSeededRandom(47);
  const tickets = Array.from({ length: TICKET_COUNT }, (_, index): Ticket => {
    const orderIndex = random.nextInteger(ORDER_COUNT);
    const feature = FEATURES[orderIndex % FEATURES.length] ?? 'orders';
    const orderId = `A-${1000 + orderIndex}`;
    return {
      id: `ticket-${index + 1}`,
      userId: `user-${10 + random.nextInteger(24)}`,
      feature,
      question: QUESTION_TEMPLATES[feature](orderId),
      orderId,
      warehouse: WAREHOUSES[orderIndex % WAREHOUSES.length] ?? '',
      index,
    };
  });
  for (const [injectedFailure, count, isEligible] of INJECTED_FAILURES) {
    const eligibleTickets = tickets.filter(
      (ticket) => !ticket.injectedFailure && isEligible(ticket),
    );
    for (const ticket of random.toShuffled(eligibleTickets).slice(0, count))
      ticket.injectedFailure = injectedFailure;
  }
  return tickets;
}

export const TICKETS: Ticket[] = generateTickets();
