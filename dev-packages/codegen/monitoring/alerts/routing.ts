// Alertmanager's configuration.
import { NEW_FEATURE, SERVICE } from '../series-names.ts';
import { GRACE_ALERT } from './rules.ts';
import { type Settings, SEVERITIES, type Severity, type TimeWindow, WEEKDAYS } from './settings.ts';

const DAY_MINUTES = 24 * 60;
// Longer than the digest's group_interval, so that at least one flush occurs within the window.
const DIGEST_MINUTES = 15;

function parseMinutes(time: string): number {
  const [hours = 0, minutes = 0] = time.split(':').map(Number);
  return hours * 60 + minutes;
}

const formatTime = (minutes: number): string =>
  [Math.floor(minutes / 60), minutes % 60].map((part) => String(part).padStart(2, '0')).join(':');

/** Alertmanager time ranges end at midnight, so a window that crosses it is split in two. */
export function createTimeIntervals({ days, from, to }: TimeWindow, location: string): object[] {
  const createRange = (weekdays: unknown, start: number, end: number): object[] =>
    start < end
      ? [
          {
            weekdays,
            times: [{ start_time: formatTime(start), end_time: formatTime(end) }],
            location,
          },
        ]
      : [];
  const [start, end] = [parseMinutes(from), parseMinutes(to)];
  if (start < end) return createRange(days, start, end);
  const nextDays = days.map((day) => WEEKDAYS[(WEEKDAYS.indexOf(day) + 1) % 7]);
  return [...createRange(days, start, DAY_MINUTES), ...createRange(nextDays, 0, end)];
}

// Slack parses <…> as a mention or link, and a summary contains untrusted label values.
const SLACK_TEXT =
  '{{ range .Alerts }}{{ if eq .Status "resolved" }}Resolved: {{ end }}{{ .Annotations.summary | reReplaceAll "&" "&amp;" | reReplaceAll "<" "&lt;" | reReplaceAll ">" "&gt;" }} (<{{ .Annotations.runbook_url }}|runbook>)\n{{ end }}';
const TITLE = '{{ .Status | title }}: {{ or .GroupLabels.alertname "Hallucination digest" }}';

function createReceivers(
  { slack, pagerduty, email, webhook }: Settings['notify'],
  secretsDirectory: string,
): object[] {
  const createEmailConfigs = (
    to: string | undefined,
    sendResolved: boolean,
  ): object[] | undefined =>
    email && to
      ? [
          {
            to,
            from: email.from,
            smarthost: email.server,
            auth_username: email.username,
            auth_password_file: email.passwordFile && `${secretsDirectory}/${email.passwordFile}`,
            require_tls: email.tls,
            send_resolved: sendResolved,
          },
        ]
      : undefined;

  function createReceiver(name: string, severity: Severity, sendResolved: boolean): object {
    const createChannelConfigs = <Channel extends { severities: Severity[] }>(
      channel: Channel | undefined,
      config: (channel: Channel) => object,
    ): object[] | undefined =>
      channel?.severities.includes(severity)
        ? [{ ...config(channel), send_resolved: sendResolved }]
        : undefined;
    return {
      name,
      slack_configs: createChannelConfigs(slack, ({ urlFile }) => ({
        api_url_file: `${secretsDirectory}/${urlFile}`,
        title: TITLE,
        fallback: TITLE,
        text: SLACK_TEXT,
      })),
      pagerduty_configs: createChannelConfigs(pagerduty, ({ keyFile, url }) => ({
        routing_key_file: `${secretsDirectory}/${keyFile}`,
        url,
        severity,
        description: '{{ (index .Alerts 0).Annotations.summary }}',
        links: [{ href: '{{ (index .Alerts 0).Annotations.runbook_url }}', text: 'Runbook' }],
      })),
      email_configs: createEmailConfigs(
        email?.severities.includes(severity) ? email.to : undefined,
        sendResolved,
      ),
      webhook_configs: createChannelConfigs(webhook, ({ url }) => ({ url })),
    };
  }

  return [
    { name: 'nobody' },
    ...SEVERITIES.map((severity) => createReceiver(severity, severity, severity !== 'info')),
    createReceiver('digest', 'info', false),
    { name: 'finance', email_configs: createEmailConfigs(email?.finance, false) },
  ];
}

/** `secretsDirectory` is where Alertmanager reads the secret files that `notify` references. */
export function createRoutingConfig(
  { notify, maintenance }: Settings,
  secretsDirectory: string,
): object {
  const digestEnd = formatTime((parseMinutes(notify.digestAt) + DIGEST_MINUTES) % DAY_MINUTES);
  const schedules = {
    digest: [{ days: WEEKDAYS, from: notify.digestAt, to: digestEnd }],
    ...(maintenance.length > 0 && { maintenance }),
  };
  // A route does not inherit `mute_time_intervals` from its parent.
  const muteOptions = maintenance.length > 0 && { mute_time_intervals: ['maintenance'] };
  return {
    route: {
      receiver: 'nobody',
      group_by: ['alertname', SERVICE],
      group_wait: '10s',
      repeat_interval: '4h',
      routes: [
        {
          matchers: ['topic="hallucination"'],
          receiver: 'digest',
          group_by: ['topic'],
          group_interval: '10m',
          repeat_interval: '12h',
          active_time_intervals: ['digest'],
        },
        {
          matchers: ['topic="budget"'],
          receiver: 'finance',
          repeat_interval: '24h',
          continue: true,
          ...muteOptions,
        },
        ...SEVERITIES.map((severity) => ({
          matchers: [`severity="${severity}"`],
          receiver: severity,
          ...muteOptions,
        })),
      ],
    },
    inhibit_rules: [
      {
        source_matchers: [`alertname="${GRACE_ALERT}"`],
        target_matchers: [`${NEW_FEATURE}!=""`, `alertname!="${GRACE_ALERT}"`],
        equal: [NEW_FEATURE],
      },
    ],
    time_intervals: Object.entries(schedules).map(([name, windows]) => ({
      name,
      time_intervals: windows.flatMap((window) => createTimeIntervals(window, notify.timeZone)),
    })),
    receivers: createReceivers(notify, secretsDirectory),
  };
}
