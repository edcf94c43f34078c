// A stub for the provider, so that the example needs no API key.
import type { ProviderRequest, Turn } from '@spanglass/test-utils/provider';

export function getScriptedTurn({ body }: ProviderRequest): Turn {
  const [, question, searchResult, ticketResult] = (
    body.messages as { role: string; content: string }[]
  )
    .filter(({ role }) => role !== 'assistant')
    .map(({ content }) => content);
  if (!searchResult) {
    const toolCalls = [{ name: 'search_kb', arguments: { query: question } }];
    return { toolCalls, usage: { input: 700, output: 100 } };
  }
  if (ticketResult)
    return { text: 'I have opened a ticket for you.', usage: { input: 900, output: 250 } };
  const usage = { input: 800, output: 150 };
  return searchResult === '[]'
    ? { toolCalls: [{ name: 'open_ticket', arguments: { summary: question } }], usage }
    : { text: JSON.parse(searchResult)[0], usage };
}
