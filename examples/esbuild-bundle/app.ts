// Loader hooks cannot patch an SDK inside a bundle, so call `instrument()` on the client.
import OpenAI from 'openai';
import { agent, instrument } from 'spanglass';
import { register } from 'spanglass/node';

register({ serviceName: 'summarizer' });
const openai = instrument(new OpenAI());

const text = process.argv[2] ?? 'Nothing happened today.';
const summary = await agent('summarizer', { input: text }, async () => {
  const response = await openai.responses.create({
    model: 'gpt-4o-mini',
    instructions: 'Summarize this in one line.',
    input: text,
  });
  return response.output_text;
});
console.log(summary);
