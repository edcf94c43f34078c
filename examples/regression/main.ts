// Sends 30 sample requests: DESK_VERSION=1.0 spanglass run -- node main.ts
import { startProvider } from '@spanglass/test-utils/provider';
import { tickets } from './desk-tools.ts';
import { answer } from './help-desk.ts';
import { getScriptedTurn } from './scripted-model.ts';

const REQUEST_COUNT = 30;

const provider = await startProvider(getScriptedTurn);
Object.assign(process.env, provider.env);

for (let requestNumber = 1; requestNumber <= REQUEST_COUNT; requestNumber += 1) {
  const question =
    requestNumber % 2 ? 'How do I reset my password?' : 'Where is my latest invoice?';
  await answer({
    question,
    email: `buyer${requestNumber}@shop.example`,
    tenantId: 'harbour-books',
  });
}
console.log(`${REQUEST_COUNT} requests, ${tickets.length} tickets`);
await provider.close();
