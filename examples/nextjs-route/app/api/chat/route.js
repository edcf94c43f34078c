import { after } from 'next/server';
import OpenAI from 'openai';
import { agent, flush, instrument } from 'spanglass';

async function* extractText(stream) {
  for await (const chunk of stream) yield Buffer.from(chunk.choices[0]?.delta.content ?? '');
}

export async function POST(request) {
  const { question, userId } = await request.json();
  // Next.js bundles the SDK, so loader hooks cannot patch it.
  const openai = instrument(new OpenAI());
  // Runs after the response ends, and keeps a serverless function alive until the flush completes.
  after(() => flush());

  // The run stays open until the stream that it returns has ended.
  const stream = await agent('chat', { input: question, userId }, () =>
    openai.chat.completions.create(
      {
        model: 'gpt-4o-mini',
        messages: [{ role: 'user', content: question }],
        stream: true,
        stream_options: { include_usage: true },
      },
      { signal: request.signal },
    ),
  );
  return new Response(ReadableStream.from(extractText(stream)), {
    headers: { 'content-type': 'text/plain; charset=utf-8' },
  });
}
