// node --import spanglass/register support-agent/main.ts
import { startProvider } from '@spanglass/test-utils/provider';
import { getScriptedTurn } from './scripted-model.ts';
import { answerTicket, type Ticket } from './support-agent.ts';

const TICKETS: Ticket[] = [
  {
    id: 'ticket-1',
    userId: 'user-17',
    question: 'Where is order A-1001? Write to buyer@example.com.',
  },
  { id: 'ticket-2', userId: 'user-23', question: 'What happened to my old order A-0042?' },
  { id: 'ticket-3', userId: 'user-17', question: 'Order A-1002 came damaged. Please refund it.' },
];

const provider = await startProvider(getScriptedTurn);
Object.assign(process.env, provider.env);

for (const ticket of TICKETS) {
  const reply = await answerTicket(ticket).catch((error: Error) => `failed: ${error.message}`);
  console.log(`${ticket.id}: ${reply}`);
}
await provider.close();
