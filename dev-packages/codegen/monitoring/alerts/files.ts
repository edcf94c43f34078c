import { stringify } from 'yaml';
import { SETTINGS_FILE } from './read-settings.ts';
import { createRoutingConfig } from './routing.ts';
import { createRuleGroups } from './rules.ts';
import type { Settings } from './settings.ts';

export const RULES_FILE = 'deploy/prometheus/rules/spanglass.yml';
export const ROUTING_FILE = 'deploy/alertmanager/alertmanager.yml';

// Go's parser implements YAML 1.1, in which more scalars (`no`, `09:00`) need quotes.
const toYaml = (value: object): string =>
  `# Generated from ${SETTINGS_FILE} by \`npm run alerts\`.\n${stringify(value, { version: '1.1', lineWidth: 0, aliasDuplicateObjects: false })}`;

export function generateAlertFiles(
  settings: Settings,
  secretsDirectory = '/etc/alertmanager/secrets',
): Record<string, string> {
  return {
    [RULES_FILE]: toYaml(createRuleGroups(settings)),
    [ROUTING_FILE]: toYaml(createRoutingConfig(settings, secretsDirectory)),
  };
}
