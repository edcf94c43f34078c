import { alignColumns, applyStyle, escapeLine } from '@spanglass/views';
import type { DoctorReport } from './run-probe.ts';

const NO_SDK_MESSAGE =
  "None found. Run this in the application's directory. A bundled SDK requires instrument().";
const ENDPOINT_HINT =
  'Start a Collector or `spanglass dev`, or check OTEL_EXPORTER_OTLP_ENDPOINT, _PROTOCOL and _HEADERS.';
const CONTENT_MODE_LABELS = {
  NO_CONTENT: 'off',
  SPAN_ONLY: 'on spans, redacted',
  EVENT_ONLY: 'in log records, redacted',
  SPAN_AND_EVENT: 'on spans and in log records, redacted',
};

const formatFlag = (isEnabled: boolean): string => (isEnabled ? 'on' : 'off');
const formatList = (items: string[]): string => items.join(', ') || 'none';
const appendCause = (status: string, cause?: string): string =>
  cause ? `${status}: ${cause}` : status;

function formatSection(title: string, rows: string[][], notes: string[] = []): string[] {
  const table = rows.length > 0 ? alignColumns(rows.map((row) => row.map(escapeLine))) : [];
  const body = [...table, ...notes.map(escapeLine)];
  return body.length > 0 ? [applyStyle('bold', title), ...body.map((line) => `  ${line}`), ''] : [];
}

function formatSdkSection({ sdks }: DoctorReport): string[] {
  const rows = sdks.map((sdk) => [
    sdk.package,
    sdk.version ?? '',
    appendCause(sdk.status, sdk.cause),
    sdk.supportedVersions ? `requires ${sdk.supportedVersions}` : '',
    sdks.some((otherSdk) => otherSdk !== sdk && otherSdk.package === sdk.package) ? sdk.folder : '',
  ]);
  const upgradeNotes = sdks
    .filter(({ status, supported }) => supported === false && status !== 'disabled')
    .map(
      (sdk) =>
        `${sdk.package} ${sdk.version} is not supported. Upgrade it to ${sdk.supportedVersions}.`,
    );
  return formatSection(
    'SDKs',
    rows,
    rows.length === 0 ? [NO_SDK_MESSAGE] : [...new Set(upgradeNotes)],
  );
}

function formatExportSection({ endpoints, disabled }: DoctorReport): string[] {
  const rows = endpoints.map(({ signal, endpoint = '', status, cause }) => [
    signal,
    endpoint,
    appendCause(status, cause),
  ]);
  return formatSection('Export', rows, [
    ...(disabled ? ['OTEL_SDK_DISABLED is true, so nothing is recorded.'] : []),
    ...(endpoints.some(({ status }) => status === 'fails') ? [ENDPOINT_HINT] : []),
  ]);
}

export function formatDoctorReport(report: DoctorReport): string[] {
  const { content, prices } = report;
  return [
    ...formatSection('Setup', [
      ['Node', report.node],
      ['Settings file', report.configFile ?? 'none'],
    ]),
    ...formatSdkSection(report),
    ...formatExportSection(report),
    ...formatSection('Content', [
      ['Prompts and responses', `${CONTENT_MODE_LABELS[content.mode]} (${content.mode})`],
      ['Raw bodies', formatFlag(content.raw)],
      ['Error messages', formatFlag(content.errorMessages || content.mode !== 'NO_CONTENT')],
      ['Hashes in place of text', formatFlag(content.hashPrompts)],
      ['SPANGLASS_HASH_KEY', content.hashKey ? 'set' : 'not set'],
      ['Your redaction patterns', formatList(content.patterns)],
    ]),
    ...formatSection('Prices', [
      ['Catalog', `@pydantic/genai-prices ${prices.catalog ?? 'is not installed'}`],
      ['Your own rates', formatList(prices.own)],
      ['Your hosts', formatList(Object.entries(prices.hosts).map((pair) => pair.join(' is ')))],
    ]),
    ...formatSection('Warnings', [], report.warnings),
    report.ok
      ? applyStyle('green', 'No problem found.')
      : applyStyle('red', 'There are problems: see above.'),
  ];
}
