import { getRepositoryPath } from '@spanglass/e2e-tests';
import { readSettings, SETTINGS_FILE } from './alerts/read-settings.ts';
import type { Settings } from './alerts/settings.ts';

type SettingsOverrides = Partial<Omit<Settings, 'notify'>> & {
  notify?: Partial<Settings['notify']>;
};

export function readDefaultSettings({ notify, ...overrides }: SettingsOverrides = {}): Settings {
  const settings = readSettings(getRepositoryPath(SETTINGS_FILE));
  return { ...settings, ...overrides, notify: { ...settings.notify, ...notify } };
}
