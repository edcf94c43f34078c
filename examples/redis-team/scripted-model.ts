// A stub for the provider, so that the example needs no API key.
import type { ProviderRequest, Turn } from '@spanglass/test-utils/provider';

const TURNS_BY_ROLE: Record<string, Turn> = {
  coordinator: {
    text: 'Do they work in frost?\nWhat do they cost?\nHow loud are they?',
    usage: { input: 100, output: 20 },
  },
  researcher: { text: 'A finding.', usage: { input: 300, output: 80 }, delayMs: 1000 },
  writer: { text: 'Heat pumps works in frost.', usage: { input: 500, output: 200 } },
  reviewer: { text: 'Heat pumps work in frost.', usage: { input: 400, output: 190 } },
};

export function getScriptedTurn({ body }: ProviderRequest): Turn {
  return TURNS_BY_ROLE[/You are the (\w+)/.exec(body.messages[0].content)?.[1] ?? ''] ?? {};
}
