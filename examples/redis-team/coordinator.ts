// node --import spanglass/register coordinator.ts
import { agent } from 'spanglass';
import { callModel } from './model.ts';
import { sendTask } from './queue.ts';

const topic = 'heat pumps in cold climates';

const article = await agent('coordinator', { input: topic, feature: 'articles' }, async () => {
  const plan = await callModel('coordinator', `List three questions, one a line, about ${topic}.`);
  const notes = await Promise.all(
    plan.split('\n').map((question) => sendTask('researcher', question)),
  );
  const draft = await sendTask('writer', `Write a paragraph from these notes: ${notes.join(' ')}`);
  return sendTask('reviewer', `Return this paragraph, corrected: ${draft}`);
});
console.log(article);
