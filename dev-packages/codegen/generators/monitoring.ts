import { join } from 'node:path';
import type { GeneratedFiles } from '../generated-files.ts';
import { generateAlertFiles } from '../monitoring/alerts/files.ts';
import { readSettings, SETTINGS_FILE } from '../monitoring/alerts/read-settings.ts';
import { formatRunbooksPage } from '../monitoring/alerts/runbooks.ts';
import { generateDashboardFiles } from '../monitoring/dashboards/files.ts';

export function generateOutputs(root: string): GeneratedFiles {
  const settings = readSettings(join(root, SETTINGS_FILE));
  return {
    ...generateAlertFiles(settings),
    ...generateDashboardFiles(settings),
    'docs/guides/runbooks.md': formatRunbooksPage(),
  };
}
