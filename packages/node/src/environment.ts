// An invalid variable logs a warning and uses the default, so that a typo does not stop the service.
import { warnOnce } from '@spanglass/core';

export function readStringVariable(name: string): string | undefined {
  return process.env[name]?.trim() || undefined;
}

export function warnAboutVariable(name: string, warningText: string): void {
  warnOnce(`${name} ${warningText}`, `${name} ${warningText}.`);
}

export function readListVariable(name: string): string[] | undefined {
  const items = readStringVariable(name)?.toLowerCase().split(',') ?? [];
  const uniqueItems = new Set(items.map((item) => item.trim()).filter(Boolean));
  return uniqueItems.size > 0 ? [...uniqueItems] : undefined;
}

function validateChoice<Choice extends string>(
  name: string,
  value: string,
  choices: readonly Choice[],
): value is Choice {
  if (choices.includes(value as Choice)) return true;
  warnAboutVariable(name, `has "${value}", which is ignored: use ${choices.join(', ')}`);
  return false;
}

export function readEnumVariable<Choice extends string>(
  name: string,
  choices: readonly Choice[],
): Choice | undefined {
  const value = readStringVariable(name)?.toLowerCase();
  return value !== undefined && validateChoice(name, value, choices) ? value : undefined;
}

export function readEnumListVariable<Choice extends string>(
  name: string,
  choices: readonly Choice[],
): Choice[] | undefined {
  const validValues = readListVariable(name)?.filter((value) =>
    validateChoice(name, value, choices),
  );
  return validValues?.length ? validValues : undefined;
}

// Node's timers fire immediately for a larger delay.
const MAX_TIMER_DELAY_MS = 2 ** 31 - 1;

export function readNumberVariable(
  name: string,
  minimum = 0,
  maximum: number = MAX_TIMER_DELAY_MS,
): number | undefined {
  const text = readStringVariable(name);
  if (text === undefined) return undefined;
  const value = Number(text);
  if (value >= minimum && value <= maximum) return value;
  warnAboutVariable(
    name,
    `has "${text}", which is ignored: use a number from ${minimum} to ${maximum}`,
  );
  return undefined;
}
