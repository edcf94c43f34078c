import { execFileSync } from 'node:child_process';
import { mkdtempSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { setTimeout as sleep } from 'node:timers/promises';
import { afterEach, beforeEach, expect, test } from '@jest/globals';
import { generateAlertFiles, ROUTING_FILE } from '@spanglass/codegen/monitoring/alerts/files';
import { WEEKDAYS } from '@spanglass/codegen/monitoring/alerts/settings';
import { settingsSchema } from '@spanglass/codegen/monitoring/alerts/settings-schema';
import { readDefaultSettings } from '@spanglass/codegen/monitoring/shipped-settings';
import { retryUntilPasses, getProgramPath, readYaml, startAlertmanager } from '../index.ts';
import { startNotificationServers } from './notification-servers.ts';

let directory, notificationServers, alertmanager;
beforeEach(async () => {
  directory = mkdtempSync(join(tmpdir(), 'spanglass-routing-'));
  notificationServers = await startNotificationServers();
});
afterEach(async () => {
  await alertmanager?.stop();
  notificationServers.stop();
  rmSync(directory, { recursive: true });
});

const runAmtool = (...args) =>
  execFileSync(getProgramPath('amtool'), args, { encoding: 'utf8', env: {}, stdio: 'pipe' }).trim();

// UTC+5:30, so that the tests fail if the time zone is ignored.
const timeZone = 'Asia/Kolkata';
const formatTimeAfterMinutes = (minutes) =>
  new Date(Date.now() + minutes * 60_000).toLocaleTimeString('en-GB', { timeZone }).slice(0, 5);

/** Writes the routing for every channel, each with its default severities. */
function writeRouting({ digestAt = formatTimeAfterMinutes(120), maintenance = [] } = {}) {
  writeFileSync(join(directory, 'slack-url'), `${notificationServers.url}/slack\n`);
  writeFileSync(join(directory, 'pagerduty-key'), 'the-key\n');
  const settings = settingsSchema.parse(
    readDefaultSettings({
      maintenance,
      notify: {
        digestAt,
        timeZone,
        slack: { urlFile: 'slack-url' },
        pagerduty: { keyFile: 'pagerduty-key', url: `${notificationServers.url}/pagerduty` },
        email: {
          server: notificationServers.smtp,
          tls: false,
          from: 'alerts@example.com',
          to: 'team@example.com',
          finance: 'finance@example.com',
        },
      },
    }),
  );
  const file = join(directory, 'alertmanager.yml');
  writeFileSync(file, generateAlertFiles(settings, directory)[ROUTING_FILE]);
  return file;
}

/** Adds alerts that are older than the group wait, and asserts the recipients of each. */
async function expectRecipients(file, alerts) {
  alertmanager = await startAlertmanager(file);
  const start = new Date(Date.now() - 60_000).toISOString();
  for (const [alertname, [labels]] of Object.entries(alerts)) {
    const annotations = [
      `summary="Summary of ${alertname} <!channel>"`,
      'runbook_url="http://runbook"',
    ];
    runAmtool(
      'alert',
      'add',
      alertname,
      ...labels,
      `--start=${start}`,
      ...annotations.map((annotation) => `--annotation=${annotation}`),
      `--alertmanager.url=${alertmanager.url}`,
    );
  }
  const checkRecipients = () => {
    for (const [name, [, recipients]] of Object.entries(alerts)) {
      const matchingMessages = notificationServers.messages.filter(({ body }) =>
        body.includes(`Summary of ${name} `),
      );
      expect([name, matchingMessages.map(({ to }) => to).toSorted()]).toEqual([name, recipients]);
    }
  };
  await retryUntilPasses(checkRecipients, 30_000);
  await sleep(500);
  checkRecipients();
}

const CRITICAL = ['severity=critical'];
const BUDGET = ['severity=warning', 'topic=budget'];
const HALLUCINATION = ['severity=warning', 'topic=hallucination'];
const PAGING_RECIPIENTS = ['/pagerduty', '/slack'];
const TEAM = ['/slack', 'team@example.com'];

test('by default, no receiver has a destination', () => {
  expect(readYaml(ROUTING_FILE).receivers.flatMap(Object.keys)).toEqual(Array(6).fill('name'));
});

test.each([
  [CRITICAL, 'critical'],
  [['severity=warning'], 'warning'],
  [['severity=info'], 'info'],
  [BUDGET, 'finance,warning'],
  [HALLUCINATION, 'digest'],
  [['alertname=FeatureInGrace'], 'nobody'],
])('amtool routes %j to %s', (labels, receivers) => {
  const file = `--config.file=${writeRouting()}`;
  expect(runAmtool('config', 'routes', 'test', file, ...labels)).toBe(receivers);
});

test('alerts are routed by severity, except during a grace period or for the digest', async () => {
  const maintenance = [{ from: formatTimeAfterMinutes(5), to: formatTimeAfterMinutes(-5) }];
  await expectRecipients(writeRouting({ maintenance }), {
    FeatureInGrace: [['new_feature=refunds'], []],
    InGrace: [[...CRITICAL, 'new_feature=refunds'], []],
    Scores: [HALLUCINATION, []],
    PastGrace: [[...CRITICAL, 'new_feature=search'], PAGING_RECIPIENTS],
    Critical: [CRITICAL, PAGING_RECIPIENTS],
    Warning: [['severity=warning'], TEAM],
    Info: [['severity=info'], TEAM],
    Budget: [BUDGET, ['/slack', 'finance@example.com', 'team@example.com']],
  });
  const parseMessageTo = (path) =>
    JSON.parse(notificationServers.messages.find(({ to }) => to === path).body);
  expect(parseMessageTo('/pagerduty')).toMatchObject({
    routing_key: 'the-key',
    payload: { severity: 'critical' },
    links: [{ href: 'http://runbook' }],
  });
  expect(parseMessageTo('/slack').attachments[0].text).toContain(
    '&lt;!channel&gt; (<http://runbook|runbook>)',
  );
});

test('a maintenance window mutes all alerts except the scheduled digest', async () => {
  const maintenance = [
    { days: WEEKDAYS, from: formatTimeAfterMinutes(-5), to: formatTimeAfterMinutes(-10) },
  ];
  await expectRecipients(writeRouting({ maintenance, digestAt: formatTimeAfterMinutes(-2) }), {
    Critical: [CRITICAL, []],
    Budget: [BUDGET, []],
    Scores: [HALLUCINATION, TEAM],
  });
  expect(notificationServers.messages.find(({ to }) => to === '/slack').body).toContain(
    'Hallucination digest',
  );
});
