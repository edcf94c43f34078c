// npm run alerts [-- ROOT]: writes the rules, the routing and the dashboards from deploy/alerts.yml.
import { existsSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { generateAlertFiles } from './alerts/files.ts';
import { readSettings, SETTINGS_FILE } from './alerts/read-settings.ts';
import { generateDashboardFiles } from './dashboards/files.ts';

const root = process.argv[2] ?? '.';

try {
  const settings = readSettings(join(root, SETTINGS_FILE));
  const { slack, pagerduty, email } = settings.notify;
  // Alertmanager reads a secret file only when it sends a notification, so check the files now.
  for (const name of [slack?.urlFile, pagerduty?.keyFile, email?.passwordFile]) {
    const path = name && join(root, 'deploy/alertmanager/secrets', name);
    if (path && !existsSync(path)) throw new Error(`${path} is missing. Put the secret in it.`);
  }
  for (const [path, text] of Object.entries({
    ...generateAlertFiles(settings),
    ...generateDashboardFiles(settings),
  })) {
    writeFileSync(join(root, path), text);
    console.log(`Wrote ${path}`);
  }
  console.log('To load them: docker compose restart prometheus alertmanager');
} catch (error) {
  console.error((error as Error).message);
  process.exitCode = 1;
}
