import { omitUndefined } from '@spanglass/protocols';
import { createPrivacyFilter, type PrivacyFilter } from '@spanglass/redaction';
import type { Settings } from '../settings-types.ts';
import { getPinnedProviders } from './providers.ts';
import { validateSettings, readContentModeVariable, readConfigFile } from './read-settings.ts';
import { getSharedState } from './shared-state.ts';
import { warnOnce } from './warnings.ts';

/** The effective settings. Each change creates a new object, so it can serve as a cache key. */
export interface Policy {
  settings: Settings;
  privacy: PrivacyFilter;
  isLocal: boolean;
  isContentEnabled: boolean;
  contentOnSpans: boolean;
  contentInEvents: boolean;
  isRawEnabled: boolean;
  unreadTimeoutMs: number;
}

const DEFAULT_UNREAD_TIMEOUT_MS = 120_000;

const state = getSharedState<{ fromCode: Settings; policy?: Policy }>('settings', () => ({
  fromCode: {},
}));

function mergeSettings(base: Settings, overrides: Settings): Settings {
  const patterns = [...(base.redaction?.patterns ?? []), ...(overrides.redaction?.patterns ?? [])];
  return {
    ...base,
    ...omitUndefined(overrides),
    limits: (base.limits ?? overrides.limits) && {
      ...base.limits,
      ...omitUndefined(overrides.limits ?? {}),
    },
    agents: { ...base.agents, ...overrides.agents },
    content: { ...base.content, ...omitUndefined(overrides.content ?? {}) },
    redaction: { patterns: [...new Set(patterns)] },
    prices: { ...base.prices, ...overrides.prices },
    hosts: { ...base.hosts, ...overrides.hosts },
  };
}

function createPolicy(settings: Settings): Policy {
  const isLocal = getPinnedProviders()?.local === true;
  const mode = isLocal ? 'SPAN_ONLY' : (settings.content?.mode ?? 'NO_CONTENT');
  const isContentEnabled = mode !== 'NO_CONTENT';
  const privacy = createPrivacyFilter({
    hashKey: process.env.SPANGLASS_HASH_KEY || undefined,
    patterns: settings.redaction?.patterns,
    maxBytes: settings.content?.maxBytes,
    hashPrompts: settings.content?.hashPrompts,
    onMissingKey: () =>
      warnOnce(
        'hash-key',
        'A value that must be exported as a keyed hash, such as a user id that looks like personal data, was dropped. A run whose user id is dropped exports no content. Set SPANGLASS_HASH_KEY to keep both.',
      ),
  });
  return {
    settings,
    privacy,
    isLocal: isLocal,
    isContentEnabled: isContentEnabled,
    contentOnSpans: isContentEnabled && mode !== 'EVENT_ONLY',
    contentInEvents: isContentEnabled && mode !== 'SPAN_ONLY',
    isRawEnabled: isContentEnabled && settings.content?.raw === true,
    unreadTimeoutMs: settings.unreadTimeoutMs ?? DEFAULT_UNREAD_TIMEOUT_MS,
  };
}

/**
 * Applies `settings`, which override the capture variable, which overrides the config file. Throws
 * on an invalid setting.
 */
export function configure(settings: Settings = {}): void {
  validateSettings(settings, 'the options');
  const codeSettings = mergeSettings(state.fromCode, settings);
  const mode = readContentModeVariable();
  const externalSettings = mergeSettings(readConfigFile(), mode ? { content: { mode } } : {});
  state.policy = createPolicy(mergeSettings(externalSettings, codeSettings));
  state.fromCode = codeSettings;
}

/** Discards the settings that were passed to `configure()`. */
export function resetSettings(): void {
  state.fromCode = {};
  state.policy = undefined;
}

export function getPolicy(): Policy {
  if (!state.policy) {
    try {
      configure();
    } catch (error) {
      // Without `register()`, the first read occurs inside an application call, which must not
      // throw.
      warnOnce(
        'settings',
        `${(error as Error).message} The default settings apply, with content capture off.`,
      );
    }
  }
  let currentPolicy = (state.policy ??= createPolicy({}));
  if (currentPolicy.isLocal !== (getPinnedProviders()?.local === true)) {
    currentPolicy = state.policy = createPolicy(currentPolicy.settings);
  }
  return currentPolicy;
}

/** Memoizes `create` until the settings change. */
export function memoizeByPolicy<Value>(create: (policy: Policy) => Value): () => Value {
  let cached: { policy: Policy; value: Value } | undefined;
  return () => {
    const currentPolicy = getPolicy();
    if (cached?.policy !== currentPolicy)
      cached = { policy: currentPolicy, value: create(currentPolicy) };
    return cached.value;
  };
}
