// Starts runs at a constant rate until stdin closes, and prints statistics for each line of stdin.
import { createInterface } from 'node:readline';
import { setTimeout as sleep } from 'node:timers/promises';
import OpenAI from 'openai';
import { agent } from 'spanglass';

const MODEL = 'gpt-4o-mini';
const COMPLETION = {
  id: 'chatcmpl-1',
  model: MODEL,
  choices: [{ index: 0, message: { role: 'assistant', content: 'Hello' }, finish_reason: 'stop' }],
  usage: { prompt_tokens: 12, completion_tokens: 5, total_tokens: 17 },
};
const client = new OpenAI({ apiKey: 'test', fetch: async () => Response.json(COMPLETION) });
const sendChatRequest = (content) =>
  client.chat.completions.create({ model: MODEL, messages: [{ role: 'user', content }] });

const [runsPerSecond, promptLength] = process.argv.slice(2).map(Number);
const prompt = Buffer.alloc(promptLength, 'where is my parcel ').toString();
let runs = 0;
let latencies = [];
let peakBytes = 0;
let isStopping = false;

async function generateRuns() {
  for (let due = performance.now(); !isStopping; due += 1000 / runsPerSecond) {
    await sleep(Math.max(0, due - performance.now()));
    const startedAt = performance.now();
    await agent('support', () => sendChatRequest(`${runs++}: ${prompt}`));
    latencies.push(performance.now() - startedAt);
    if (runs % 10 === 0) peakBytes = Math.max(peakBytes, process.memoryUsage.rss());
  }
}

function printStatistics(phase) {
  latencies.sort((left, right) => left - right);
  const [p50, p99] = [0.5, 0.99].map((level) => latencies[Math.floor(latencies.length * level)]);
  // Buffers are freed in the background, and only the next collection waits for that.
  globalThis.gc();
  globalThis.gc();
  const { heapUsed, arrayBuffers } = process.memoryUsage();
  const [retainedMb, peakMb] = [heapUsed + arrayBuffers, peakBytes].map((bytes) => bytes / 2 ** 20);
  console.log(JSON.stringify({ phase, runs, p50, p99, heldMb: retainedMb, peakMb }));
  latencies = [];
  peakBytes = 0;
}

const generation = generateRuns();
for await (const phase of createInterface({ input: process.stdin })) printStatistics(phase);
isStopping = true;
await generation;
printStatistics('end');
