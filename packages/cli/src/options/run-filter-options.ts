import { FAILED_OUTCOMES } from '@spanglass/semconv';
import { createNameListParser, OUTCOMES, parseTime } from '@spanglass/server';
import type { Command } from 'commander';
import { adaptParser } from './adapt-parser.ts';

export function addRunFilterOptions(command: Command): Command {
  command
    .option('--failed', `only failures: ${FAILED_OUTCOMES.join(', ')}`)
    .option(
      '--outcome <names>',
      `one or more of ${OUTCOMES.join(', ')}`,
      adaptParser(createNameListParser(OUTCOMES)),
    );
  return addRunScopeOptions(command);
}

/**
 * Adds the filters that are independent of the outcome, so both successful and failed runs match.
 */
export function addRunScopeOptions(command: Command): Command {
  return command
    .option('--agent <name>', "the run's agent")
    .option('--user <id>', "the run's user, even if the id is stored as a keyed hash")
    .option('--feature <name>', "the run's feature")
    .option('--model <name>', 'a request model or response model')
    .option(
      '--since <time>',
      'started at or after: 12h, 7d, 2027-01-31, 2027-01-31T09:00Z',
      adaptParser(parseTime),
    )
    .option('--until <time>', 'started before', adaptParser(parseTime));
}
