import { hasLongToken } from '../long-token.ts';
import { EXEMPT_START, buildLeftBoundary, createMaskStep } from './collector-steps.ts';
import { CREDENTIAL_ENDINGS, CREDENTIAL_NAME, isCredentialKey } from './credential-keys.ts';
import { TOKEN_CHARACTER } from './credential-values.ts';
import type { Candidate, Gate, RedactionRule } from './rule.ts';
import { SQL_INSERT_MATCHER } from './sql-insert.ts';
import { TEXT_TABLE_MATCHER } from './text-table.ts';

// These patterns have no lookaround, so they are valid in JavaScript and in RE2.
const KEY_FORMATS = [
  String.raw`sk-(?:proj|ant|svcacct|admin|or|lf)-[\w-]{8,}`, // OpenAI, Anthropic, OpenRouter, Langfuse
  String.raw`sk-[\w-]{16,}`,
  String.raw`[srp]k_(?:live|test)_\w{10,}|whsec_[\w+/=]{16,}`, // Stripe
  String.raw`(?:AKIA|ASIA|ABIA|ACCA)[A-Z0-9]{16}|ABSK[\w+/=]{40,}|bedrock-api-key-[\w+/=]{20,}`, // AWS
  String.raw`AIza[\w-]{30,}|ya29\.[\w.-]{20,}|GOCSPX-[\w-]{20,}`, // Google
  String.raw`gh[pousr]_\w{20,}|github_pat_\w{20,}|gl(?:pat|rt|dt|ptt)-[\w.-]{20,}`,
  String.raw`(?:xox[abcdeoprs]|xapp)-[\w-]{10,}`, // Slack
  String.raw`(?:hf|gsk|r8|npm|fw|ntn|shpat|shpss|dop_v1|lin_api|lsv2_pt|lsv2_sk|sk|sbp|glsa)_[A-Za-z0-9]{24}\w*`,
  String.raw`(?:xai|pplx|nvapi|tvly|csk|pypi)-[\w-]{28,}|(?:pcsk_|dckr_pat_|sb_secret_|hvs\.)[\w-]{24,}`,
  String.raw`SG\.[\w-]{16,}\.[\w-]{16,}|(?:SK|dapi)[0-9a-f]{32}`, // SendGrid, Twilio, Databricks
].join('|');
const KEY_GATES = [
  ...'k_live_ k_test_ whsec_ bedrock-api-key- aiza ya00 gocspx- github_pat_ xapp- pcsk_ dckr_pat_ sb_secret_'.split(
    ' ',
  ),
  ...'akia asia abia acca absk sk dapi'.split(' ').map((prefix) => `${prefix}[a-z0_+/=]{16}`),
  ...'gh[pousr] hf r0 npm fw ntn shp(?:at|ss) dop_v0 lin_api lsv0_pt sbp glsa'
    .split(' ')
    .map((prefix) => `${prefix}_`),
  ...'gl(?:pat|rt|dt|ptt) xox. xai pplx nvapi tvly pypi'.split(' ').map((prefix) => `${prefix}-`),
  'sk-[a-z0_-]{11}',
  'sk_[a-z0]{24}',
  'hvs[.]',
  'sg[.]',
];
const JWT = String.raw`eyJ[\w-]{8,}\.[\w-]*(?:\.[\w-]+){0,3}`;
const PEM_LABEL = '[A-Z0-9 ]{0,20}PRIVATE KEY(?: BLOCK)?-----';
const URL_PARAMETER = String.raw`[\w.-]{0,30}(?:${CREDENTIAL_NAME}|signature)|key|sig|auth|code|pwd|pass|jwt|sas`;
const WEBHOOK = String.raw`hooks\.slack\.com/services/|discord(?:app)?\.com/api/webhooks/|api\.telegram\.org/bot`;

const SECRET_GATES = [
  'bearer ',
  '://[^ /]+@',
  ...WEBHOOK.split('|'),
  ['=', `[?&#;0][a-z0_.-]*(?:${CREDENTIAL_ENDINGS.join('|')})=`] as const,
  'sig(?:nature)?=',
  'auth=',
  'code=',
  'jwt=',
  'sas=',
];

const HAS_LONG_TOKEN: Gate = { test: (text) => hasLongToken(text, 14) };
const HAS_URL: Gate = { test: (text) => text.includes('://') };

/** RE2: one or more characters outside `excluded` that do not start a placeholder or exempt text. */
function buildUnmaskedPattern(excluded: string): string {
  return String.raw`[^\\${excluded}\[${EXEMPT_START}][^\\${excluded}]*`;
}

/** Distinguishes a random string from a natural-language word. */
function isRandomString({ value }: Candidate): boolean {
  return /\d|[a-z][A-Z].*[a-z][A-Z]|[a-z]{20}|[A-Z]{16}/.test(value.slice(0, 200));
}

function isAssignedCredential({ before }: Candidate): boolean {
  const name = /([\w -]+)\\*["']?\s*[:=][\s\\"']*$/.exec(before)?.[1];
  return isCredentialKey(name?.trim() ?? 'secret');
}

/**
 * Matches `:` or `=` first and the name in a lookbehind, which is much faster than searching for
 * each name.
 */
const CREDENTIAL_ASSIGNMENT = String.raw`[:=](?<=(?:${CREDENTIAL_NAME}|\bpwd)(?:\\{0,7}["'])? {0,3}[:=])`;

export const PRIVATE_KEY_RULE: RedactionRule = {
  name: 'PRIVATE_KEY',
  inProcess: [
    {
      gate: /PRIVATE KEY/,
      // If the END line is missing, as in truncated text, the match extends to the end of the
      // base64.
      pattern: new RegExp(
        String.raw`-----BEGIN ${PEM_LABEL}(?:[\w\s+/=:,.]|-(?!----))*(?:-----END ${PEM_LABEL})?`,
        'g',
      ),
    },
  ],
  collectorGates: ['private key'],
  collector: [
    {
      pattern: String.raw`-----BEGIN ${PEM_LABEL}(?:[\w\s+/=:,.]|\\+[nr/]|-\w)*(?:-----END ${PEM_LABEL})?`,
      replacement: '[PRIVATE_KEY]',
    },
  ],
};

export const JWT_RULE: RedactionRule = {
  name: 'JWT',
  inProcess: [{ gate: HAS_LONG_TOKEN, pattern: new RegExp(String.raw`(?<![\w-])${JWT}`, 'g') }],
  collectorGates: ['eyj'],
  collector: [createMaskStep(buildLeftBoundary('A-Za-z0-9'), JWT, 'JWT')],
};

export const API_KEY_RULE: RedactionRule = {
  name: 'API_KEY',
  inProcess: [
    {
      gate: HAS_LONG_TOKEN,
      pattern: new RegExp(String.raw`(?<![A-Za-z\d])(?:${KEY_FORMATS})`, 'g'),
      isSensitive: (candidate) => !/^(?:sk|xai|pypi)(?:-[a-z]{1,15}){3,}$/.test(candidate.value),
    },
  ],
  collectorGates: KEY_GATES,
  collector: [createMaskStep(buildLeftBoundary('A-Za-z0-9'), KEY_FORMATS, 'API_KEY')],
};

export const SECRET_RULE: RedactionRule = {
  name: 'SECRET',
  inProcess: [
    {
      gate: /earer |EARER /,
      pattern: new RegExp(String.raw`\bbearer {1,3}(?<value>${TOKEN_CHARACTER}{5,}[\w=])`, 'dgi'),
      isSensitive: (candidate) => isRandomString(candidate) || /[_.-]/.test(candidate.value),
    },
    // The user and password of a URL, up to the last @ before its path.
    { gate: HAS_URL, pattern: /:\/\/(?<value>[^\s/?#"'<>\0]{1,2048})(?=@[\w[\0-])/dg },
    { gate: HAS_URL, pattern: new RegExp(String.raw`(?:${WEBHOOK})(?<value>[\w/:-]{16,})`, 'dg') },
    {
      gate: /=/,
      pattern: new RegExp(
        String.raw`=(?<=(?:[?&#]|&amp;)(?:${URL_PARAMETER})=)(?<value>[^\s&#"'<>)\\\0]+)`,
        'dgi',
      ),
    },
    // Unlike the formats shared with the Collector, this pattern matches values with escaped
    // quotes.
    {
      gate: new RegExp(CREDENTIAL_ASSIGNMENT, 'i'),
      pattern: new RegExp(
        String.raw`${CREDENTIAL_ASSIGNMENT} {0,3}(?<quote>\\{0,7}["'])(?<value>(?:\\["']|[^\r\n\0])*?)(?=\k<quote>|[\r\n\0]|$)`,
        'dgi',
      ),
      isSensitive: isAssignedCredential,
    },
    SQL_INSERT_MATCHER,
    TEXT_TABLE_MATCHER,
  ],
  collectorGates: SECRET_GATES,
  collector: [
    createMaskStep(
      String.raw`((?i:bearer) +)`,
      String.raw`${TOKEN_CHARACTER}{16,}|${TOKEN_CHARACTER}{4,}[0-9=]${TOKEN_CHARACTER}*`,
      'SECRET',
    ),
    {
      pattern: String.raw`(://)${buildUnmaskedPattern(String.raw`\s/?#"'<>`)}@`,
      replacement: '${1}[SECRET]@',
    },
    createMaskStep(`(${WEBHOOK})`, String.raw`[\w/:-]{16,}`, 'SECRET'),
    createMaskStep(
      String.raw`((?:[?&#]|\\u0026|&amp;)(?i:${URL_PARAMETER})=)`,
      buildUnmaskedPattern(String.raw`\s&#"'<>),;`),
      'SECRET',
    ),
  ],
};
