// A stub for both providers, so that the example needs no API key.
import type { ProviderRequest, Turn } from '@spanglass/test-utils/provider';
import { MODEL_CHANGE_INDEX, type Ticket, TICKETS } from './tickets.ts';

const CONTEXT_WINDOW_TOKENS = 128_000;
const RETRY_HEADERS = { 'retry-after-ms': '5' };
const TICKETS_BY_ID = new Map(TICKETS.map((ticket) => [ticket.id, ticket]));
const ticketsFailedOnce = new Set<Ticket>();

function getToolPlan({ feature, injectedFailure }: Ticket): string[] {
  if (injectedFailure === 'wrong_search_tool') return ['search_archive'];
  if (feature === 'help') return ['search_help'];
  if (feature === 'refunds') {
    const steps = ['look_up_order', 'cancel_order', 'refund'];
    return injectedFailure === 'refund_declined' ? steps : [...steps, 'send_email'];
  }
  const trackingCallCount =
    injectedFailure === 'infinite_loop' ? 99 : injectedFailure === 'redundant_calls' ? 8 : 1;
  return ['look_up_order', ...Array.from({ length: trackingCallCount }, () => 'track_parcel')];
}

function getSummary({ feature, orderId, index }: Ticket): string {
  if (feature === 'orders') return `Order ${orderId} has shipped, and is in transit.`;
  if (feature === 'refunds') return `Order ${orderId} has been refunded.`;
  // The help page says 30 days. `spanglass check` flags the answers that say 60.
  return `Send it back within ${index % 9 === 0 ? 60 : 30} days, in its box.`;
}

function getFinalTurn(ticket: Ticket): Turn {
  const { injectedFailure } = ticket;
  const summary = injectedFailure === 'wrong_search_tool' ? '' : getSummary(ticket);
  const text = JSON.stringify({ resolved: injectedFailure !== 'refund_declined', summary });
  return injectedFailure === 'truncated_response'
    ? { text: text.slice(0, -9), cutOff: true }
    : { text };
}

function getInvestigatorTurn(ticket: Ticket, messages: { role: string }[]): Turn {
  const { injectedFailure, index, orderId, warehouse } = ticket;
  const input = 900 + Math.round(JSON.stringify(messages).length / 4);
  if (input > CONTEXT_WINDOW_TOKENS) {
    const message = `The context holds ${CONTEXT_WINDOW_TOKENS} tokens, and these messages have ${input}.`;
    return { error: { status: 400, code: 'context_length_exceeded', message } };
  }
  if (injectedFailure === 'transient_provider_error' && !ticketsFailedOnce.has(ticket)) {
    ticketsFailedOnce.add(ticket);
    return {
      error: { status: 503, code: 'server_error', message: 'Busy.' },
      headers: RETRY_HEADERS,
    };
  }
  const name = getToolPlan(ticket)[messages.filter(({ role }) => role === 'tool').length];
  const request = name === 'look_up_order' ? { orderId, warehouse } : { orderId };
  const turn = name ? { toolCalls: [{ name, arguments: request }] } : getFinalTurn(ticket);
  const isNewerModel = index >= MODEL_CHANGE_INDEX;
  return {
    ...turn,
    model: isNewerModel ? 'gpt-4o-2024-11-20' : 'gpt-4o-2024-08-06',
    usage: { input, output: turn.cutOff ? 400 : (isNewerModel ? 150 : 40) + (index % 13) },
    delayMs: 4 + (index % 9),
  };
}

function getWriterTurn({ injectedFailure, index }: Ticket, summary: string): Turn {
  if (injectedFailure === 'rate_limited') {
    const message = `This request would exceed ${50 * ((index % 3) + 1)} requests a minute.`;
    return { error: { status: 429, code: 'rate_limit_error', message }, headers: RETRY_HEADERS };
  }
  return {
    model: 'claude-haiku-4-5-20251001',
    text: `Thank you for waiting. ${summary}`,
    usage: { input: 180, output: 35 + (index % 11) },
    delayMs: 3 + (index % 5),
  };
}

export function getScriptedTurn({ url, headers, body }: ProviderRequest): Turn {
  const ticket = TICKETS_BY_ID.get(headers['x-ticket'] ?? '') as Ticket;
  return url.endsWith('/chat/completions')
    ? getInvestigatorTurn(ticket, body.messages)
    : getWriterTurn(ticket, body.messages[0].content);
}
