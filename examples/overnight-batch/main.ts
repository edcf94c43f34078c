// node --import spanglass/register main.ts
import { createMemoryProvider } from '@spanglass/test-utils/provider';
import { createAgent } from './support-agent.ts';
import { getScriptedTurn } from './scripted-model.ts';
import { createShopTools } from './shop.ts';
import { TICKETS } from './tickets.ts';

const WORKER_COUNT = 8;

// The SDKs are real. A stub `fetch` serves their requests in memory.
const { fetch } = createMemoryProvider(getScriptedTurn);
const answerTicket = createAgent({ fetch, apiKey: 'scripted', baseURL: 'http://scripted.invalid' });

const queue = TICKETS.values();
async function runWorker(): Promise<void> {
  for (const ticket of queue) {
    await answerTicket(ticket, createShopTools(ticket)).catch((error: Error) =>
      console.log(`${ticket.id}: ${error.message}`),
    );
  }
}
await Promise.all(Array.from({ length: WORKER_COUNT }, runWorker));
