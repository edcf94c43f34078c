import { omitUndefined } from '@spanglass/protocols';
import { getPolicy } from '../runtime/settings.ts';
import { LIMIT_NAMES, type Limits } from '../settings-types.ts';

/** Throws if `limits` has an unknown key or an invalid value. */
export function validateLimits(limits: Limits, agentName: string): void {
  for (const [key, value] of Object.entries(limits) as [string, unknown][]) {
    const messagePrefix = `Spanglass: limits.${key} of agent "${agentName}"`;
    if (key === 'warnOnly') {
      if (value !== undefined && typeof value !== 'boolean')
        throw new TypeError(`${messagePrefix} must be true or false.`);
    } else if (!(LIMIT_NAMES as readonly string[]).includes(key)) {
      throw new TypeError(
        `${messagePrefix} is not a limit. Choose from ${LIMIT_NAMES.join(', ')}.`,
      );
    } else if (value != null && !(typeof value === 'number' && value >= 0)) {
      throw new RangeError(
        `${messagePrefix} must be a number of at least 0, or null for no limit.`,
      );
    }
  }
}

/**
 * Merges limits in order of precedence: `optionLimits`, the `agents` setting for `agentName`, and,
 * if `isOutermost`, the `limits` setting.
 */
export function resolveLimits(
  agentName: string,
  optionLimits: Limits | undefined,
  isOutermost: boolean,
): Limits | undefined {
  const { limits: defaults, agents } = getPolicy().settings;
  const agentLimits = agents?.[agentName]?.limits;
  if (!optionLimits && !agentLimits && !defaults) return undefined;
  const limits = {
    ...(isOutermost ? defaults : { warnOnly: defaults?.warnOnly }),
    ...omitUndefined(agentLimits ?? {}),
    ...omitUndefined(optionLimits ?? {}),
  };
  return LIMIT_NAMES.some((name) => Number.isFinite(limits[name])) ? limits : undefined;
}
