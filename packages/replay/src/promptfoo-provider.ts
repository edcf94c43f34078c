import { resolve } from 'node:path';
import { pathToFileURL } from 'node:url';
import { getErrorMessage } from '@spanglass/core';
import { evaluateRun } from './matchers.ts';
import { type Agent, replay } from './replay.ts';
import type { ReplayOptions } from './replay-options.ts';

interface ProviderConfig extends ReplayOptions {
  /** The path of the agent's module, with `#name` for a named export. Required. */
  entry?: string;
  /**
   * The directory that paths are relative to. promptfoo sets it to that of its config. Default:
   * `.`.
   */
  basePath?: string;
}

async function loadAgent(entry: string | undefined, baseDirectory: string): Promise<Agent> {
  if (!entry)
    throw new Error(
      'Set "entry" in the provider\'s config to the function that starts the agent, as in "../agent.js#answer".',
    );
  const [, file = entry, name = 'default'] = /^(.*)#([\w$]+)$/.exec(entry) ?? [];
  const module = (await import(pathToFileURL(resolve(baseDirectory, file)).href)) as Record<
    string,
    unknown
  >;
  if (typeof module[name] !== 'function') throw new Error(`${file} exports no function "${name}".`);
  // Pass only `input`, because the function may have optional parameters.
  return (input) => (module[name] as (input: unknown) => unknown)(input);
}

/**
 * The promptfoo provider that `spanglass case --format promptfoo` configures. The prompt is the
 * path of a case file.
 */
export class PromptfooProvider {
  readonly config: ProviderConfig;

  constructor({ config = {} }: { config?: ProviderConfig } = {}) {
    this.config = config;
  }

  /** Returns the provider id that promptfoo displays. */
  id(): string {
    return 'spanglass';
  }

  /** Replays the case in `file`. The result of its conditions is in `metadata.verdict`. */
  async callApi(file: string): Promise<object> {
    const { entry, basePath = '.', ...options } = this.config;
    try {
      const run = await replay(resolve(basePath, file), await loadAgent(entry, basePath), options);
      const verdicts = evaluateRun(run).map(({ condition, pass: hasPassed, reason }) => ({
        pass: hasPassed,
        score: Number(hasPassed),
        reason: `${condition}: ${reason}`,
      }));
      const failureReasons = verdicts
        .filter(({ pass: hasPassed }) => !hasPassed)
        .map(({ reason }) => reason);
      const hasPassed = failureReasons.length === 0;
      const reason = failureReasons.join('\n') || 'The replay meets its conditions.';
      return {
        // promptfoo treats a missing output as a provider error.
        output: run.answer ?? getErrorMessage(run.error) ?? '',
        tokenUsage: { prompt: run.inputTokens, completion: run.outputTokens, total: run.tokens },
        cost: run.costUsd,
        metadata: {
          verdict: {
            pass: hasPassed,
            score: Number(hasPassed),
            reason,
            componentResults: verdicts,
          },
          departures: run.departures.map(({ message }) => message),
          maskedResults: run.maskedResults,
        },
      };
    } catch (error) {
      return { error: getErrorMessage(error) };
    }
  }
}
