// Credentials next to their name in text. The process and the Collector share these patterns,
// so they use no lookaround and accept quotes and newlines with or without JSON escaping.
import { EXEMPT_START, JSON_SPACE } from './collector-steps.ts';
import {
  CODE_NAME,
  CONTRACT_ADDRESS,
  CREDENTIAL_ENDINGS,
  CREDENTIAL_NAME,
  NON_CREDENTIAL_NAME,
  PASSWORD_NAME,
  UUID,
} from './credential-keys.ts';
import {
  ANY_WORD,
  buildQuotedValue,
  DOLLAR_VALUE,
  ENVIRONMENT_VALUE,
  LONG_WORD,
  MIXED_VALUE,
  PASSWORD_VALUE,
  RANDOM_VALUE,
  TOKEN_CHARACTER,
  TOKEN_VALUE,
} from './credential-values.ts';
import { buildGates, expandShapeDigits, type RedactionRule } from './rule.ts';

interface CredentialFormat {
  /** Precedes the value. Matched ignoring case. */
  prefix: string;
  value: string;
  /** Follows the value. Matched ignoring case. */
  suffix?: string;
  /** The value may be a JSON number, which the Collector replaces with `null`. */
  isNumber?: boolean;
}

const QUOTE = String.raw`\\{0,7}["']`;
const DOUBLE_QUOTE = String.raw`\\{0,7}"`;
const WHITESPACE = String.raw`(?:\s|\\{1,4}[nrt]){0,40}`;
const WORD_START = String.raw`(?:\b|\\[nrt])`;
const OPERATOR = '(?:=>|:=|[:=：])';
const ASSIGNMENT = `(?:${QUOTE})? {0,3}${OPERATOR} {0,3}`;
/** Excludes `"name": value`, where a placeholder without quotes would be invalid JSON. */
const UNQUOTED_ASSIGNMENT = `'? {0,3}${OPERATOR} {0,3}`;
const OPENING = String.raw`(?:${QUOTE}|[*\x60]{1,2}|[“„‘「«])?`;
const SECRET = `(?:${CREDENTIAL_NAME}|${WORD_START}pwd)`;
const SECRET_OR_TOKEN = `(?:${CREDENTIAL_NAME}|token)`;
const PASSWORD = `(?:${PASSWORD_NAME}|${WORD_START}pwd?)`;

/** The words between a name and its value: "for the admin account is now". */
const QUALIFIER = String.raw`(?: (?:for|of|on|to|from|fürs?|vo[nm]|zum?|des|der)(?: [\w@.'äöüß-]{1,30}){1,4}?)?`;
const VERB =
  "(?:'s| (?:is|are|was|to|as|will be|(?:is|was|has been) (?:(?:re)?set|changed) to|ist|war|lautete?|auf))(?: (?:now|still|just|jetzt|nun))?";
const CHINESE_ADVERB =
  '[应應][该該]|可能|好像|大概|[现現]在|目前|已[经經]?|仍然|默[认認]|[暂暫][时時]|一直|[刚剛被还還就也我]';
const CHINESE_VERB = `(?:(?:${CHINESE_ADVERB}){0,3}(?:[是为為]|(?:[修更]?[改换換]|更新|[变變]更?|[设設重][置定设設]?)[为為成]?了?))?`;
const PARENTHESIS = String.raw`(?: ?[(（][^()（）"\\\n]{1,40}[)）])?`;
const LINE_BREAK = String.raw`(?:[\r\n]|\\{1,4}[rn])`;
const PROSE_LINK = `(?:${QUALIFIER}(?:${VERB}:?|:)| -)? `;

/** A string literal after `prefix`, in either kind of quotes. */
function buildQuotedFormats(prefix: string): CredentialFormat[] {
  return [
    { prefix: `${prefix}${DOUBLE_QUOTE}`, value: buildQuotedValue('') },
    { prefix: `${prefix}'`, value: buildQuotedValue("'") },
  ];
}

const HASH_FUNCTION = String.raw`(?:\w{1,10}\.)?(?:(?:b|en)?crypt|md5|sha\d{0,3}|hash(?:sync|pw)?|password(?:_hash)?|digest|unhex)\( ?|hashbytes\('\w{1,10}', ?`;
/** Hash function calls and a string prefix before a literal: `crypt('…')`, `N'…'`. */
const LITERAL_PREFIX = `(?:${HASH_FUNCTION}){0,2}[nebru]?`;

const ASSIGNMENT_FORMATS: CredentialFormat[] = [
  {
    prefix: 'authorization: {0,3}(?:basic|bearer|token|apikey|bot) ',
    value: `${TOKEN_CHARACTER}+`,
  },
  { prefix: 'cookie: ?', value: String.raw`[\w.-]{1,64}=[^\r\n\x00"'\\]+` },
  ...buildQuotedFormats(String.raw`${SECRET}${ASSIGNMENT}(?:\[${WHITESPACE}|${LITERAL_PREFIX})`),
  {
    prefix: `${SECRET}=`,
    value: String.raw`[^\s\x00"'\\\[{(<$=&,;)\x60${EXEMPT_START}][^\s\x00"'\\&,;<>]*|${DOLLAR_VALUE}`,
  },
  // An environment variable's value may contain `&`, which ends a query parameter.
  { prefix: '(?-i:PASSWORD|SECRET|_PASS|_PWD)=', value: ANY_WORD },
  { prefix: `${SECRET}(?:'? {0,3}(?:=>|:=|[:：]|= )| {1,3}=) {0,3}`, value: PASSWORD_VALUE },
  { prefix: `(?:${PASSWORD_NAME}|api[ _-]?key|[_-]secret)[:：] {0,3}`, value: ANY_WORD },
  { prefix: `${PASSWORD} = `, value: '[A-Za-z]{5,}', suffix: String.raw`$|[\r\n"\\]` },
  { prefix: `${WORD_START}pass[:=] ?`, value: PASSWORD_VALUE },
  { prefix: `(?-i:[A-Z]_(?:KEY|TOKEN))(?:${ASSIGNMENT}${QUOTE}|=|: )`, value: ENVIRONMENT_VALUE },
  { prefix: `${SECRET}${DOUBLE_QUOTE} ?: ?`, value: String.raw`-?\d[\d.eE+-]*`, isNumber: true },
  { prefix: `token(?:${ASSIGNMENT}${QUOTE}|${UNQUOTED_ASSIGNMENT})`, value: TOKEN_VALUE },
  { prefix: `key(?:${ASSIGNMENT}${QUOTE}|${UNQUOTED_ASSIGNMENT})`, value: RANDOM_VALUE },
  // A tag, or Markdown's emphasis, code or table cell.
  {
    prefix: String.raw`${SECRET_OR_TOKEN}(?:>${WHITESPACE}|(?::[*\x60]{1,2}|[*\x60]{1,2}:|: [*\x60]|[*\x60]{0,2} {1,30}\|) {0,3}[*\x60']{0,2})`,
    value: `${PASSWORD_VALUE}|[A-Za-z]{20,}`,
  },
  { prefix: `${SECRET}>`, value: ANY_WORD, suffix: '</' },
];

const OTHER_MEMBER = String.raw`${QUOTE}\w{1,20}${ASSIGNMENT}(?:${QUOTE}[\w \[\]-]{0,30}${QUOTE}|null),${WHITESPACE}`;
/** From the end of a pair's name to the end of its `value` key. */
const VALUE_KEY = String.raw`(?:${QUOTE})?,?${WHITESPACE}(?:${OTHER_MEMBER})?(?:${QUOTE})?(?:parameter|(?:old|previous|current|default)_?)?value`;
const PAIR_NAME = String.raw`${QUOTE}[\w.-]{0,40}${SECRET_OR_TOKEN}${QUOTE}`;

const PAIR_FORMATS: CredentialFormat[] = [
  // Separate from `VALUE_KEY`, because a change record has both an old and a new value.
  {
    prefix: String.raw`${SECRET}${QUOTE},${JSON_SPACE}(?:${QUOTE}\w{1,20}${QUOTE}: ?(?:${QUOTE}[^"\\]{0,64}${QUOTE}|null),${JSON_SPACE})?${QUOTE}new_?value${QUOTE}: ?${QUOTE}`,
    value: buildQuotedValue("'"),
  },
  {
    prefix: `${SECRET}${QUOTE},${JSON_SPACE}(?:${QUOTE})?(?:text|content|input|answer)${ASSIGNMENT}${QUOTE}`,
    value: PASSWORD_VALUE,
    suffix: QUOTE,
  },
  ...buildQuotedFormats(`${SECRET}${VALUE_KEY}${ASSIGNMENT}`),
  { prefix: `${SECRET}${VALUE_KEY}${UNQUOTED_ASSIGNMENT}`, value: ANY_WORD },
  {
    prefix: `token${VALUE_KEY}(?:${ASSIGNMENT}${QUOTE}|${UNQUOTED_ASSIGNMENT})`,
    value: TOKEN_VALUE,
  },
  {
    prefix: `key${VALUE_KEY}(?:${ASSIGNMENT}${QUOTE}|${UNQUOTED_ASSIGNMENT})`,
    value: RANDOM_VALUE,
  },
  {
    prefix: `value${ASSIGNMENT}${DOUBLE_QUOTE}`,
    value: String.raw`[^\r\n\x00"\\\[${EXEMPT_START}][^\r\n\x00"\\]{0,500}`,
    suffix: `${DOUBLE_QUOTE},${WHITESPACE}${DOUBLE_QUOTE}(?:name|key)${ASSIGNMENT}${PAIR_NAME}`,
  },
  // `[[name, value]]`. A list of names, as in a schema's `required`, is not nested.
  {
    prefix: String.raw`(?:\[|\],)${WHITESPACE}\[${WHITESPACE}${QUOTE}[\w.-]{0,40}${SECRET}${QUOTE},${WHITESPACE}${QUOTE}`,
    value: buildQuotedValue("'"),
  },
  // A flat header list, an argument list or a call such as `setHeader(name, value)`.
  {
    prefix: `${SECRET_OR_TOKEN}${QUOTE},${WHITESPACE}${QUOTE}`,
    value: String.raw`(?:Basic|Bearer|Token) ${TOKEN_CHARACTER}+|[\w.-]{1,64}=[^\r\n\x00"'\\]+|${PASSWORD_VALUE}`,
  },
];

const PASSWORD_PROSE_FORMATS: CredentialFormat[] = [
  { prefix: `${PASSWORD}${PROSE_LINK}${OPENING}`, value: PASSWORD_VALUE },
  ...buildQuotedFormats(
    String.raw`${PASSWORD}(?:${PARENTHESIS}${QUALIFIER}(?:${VERB}:?|:) | ?[(]| [NE]?| for [^\s=]{1,64} ?= ?)`,
  ),
  {
    prefix: `(?:my|our|mein|unser) (?:[a-z-]{1,12} )?${PASSWORD} (?:is|ist|lautet):? `,
    value: '[A-Za-zÄÖÜäöüß-]{5,}',
    suffix: String.raw`$|[.,;!\r\n"\\]| [au]nd `,
  },
  {
    prefix: `(?:密[码碼钥鑰]|口令|金鑰|令牌)${PARENTHESIS} ?${CHINESE_VERB}[:：]? ?${OPENING}`,
    value: LONG_WORD,
  },
];

/** A prepositional phrase or a relative clause: "that I set for the router". */
const CLAUSE = String.raw`(?:,? (?:for|of|on|in|at|from|that|which|i|you|we|s?he|they|fürs?|vo[nm]|zum?|de[nrs]|das|die)(?: [\w@.'äöüß-]+){1,7}?,?)?`;
const LINKING_WORD = [
  'is|are|was|be|been|has|had|will|would|should|must|might|may|used|got|(?:re)?set|changed|updated|to|as',
  'now|still|just|again|below|here|actually|currently|probably|always|simply|like|follows',
  'ist|war|lautete?|wurde|sollte|müsste|auf|jetzt|nun|noch|immer|wieder|eigentlich|wohl|wie|folgt',
].join('|');
const DISTANT_NAME = `(?:${SECRET_OR_TOKEN}|${WORD_START}pwd?|令牌)`;

const KEY_PROSE_FORMATS: CredentialFormat[] = [
  {
    prefix: `(?:key|token|secret|schlüssel)(?:${PROSE_LINK}| ?(?:是|[为為]) ?)${OPENING}`,
    value: `(?:${RANDOM_VALUE})(?:[.][\\w-]+)*`,
  },
  { prefix: `${SECRET_OR_TOKEN}${VERB}:? ${OPENING}`, value: PASSWORD_VALUE },
  {
    prefix: `${DISTANT_NAME}${PARENTHESIS}${CLAUSE}${PARENTHESIS}(?:(?: (?:${LINKING_WORD})){1,5}:? |[*]{0,2}[:：][*]{0,2} ?)${OPENING}`,
    value: MIXED_VALUE,
  },
  { prefix: String.raw`${PASSWORD} ?\([^()"\\\n]{1,40}\): `, value: PASSWORD_VALUE },
  // The value is alone on the next line, which excludes a nested YAML key and a CSV row.
  {
    prefix: String.raw`${DISTANT_NAME}${PARENTHESIS}(?:${QUALIFIER}(?: (?:${LINKING_WORD})){1,3} {0,2}|(?:${QUALIFIER}|[是为為])(?: (?:${LINKING_WORD})){0,3}[*]{0,2}[:：][*]{0,2} {0,2})?${LINE_BREAK}(?:[\s*\x60]|\\{1,4}[nrt]){0,12}`,
    value: String.raw`${MIXED_VALUE}|\d{6,12}`,
    suffix: String.raw`[.*\x60 ]{0,3}(?:$|[\r\n"\\])`,
  },
];

const WORD_BOUNDARY = String.raw`(?:^|[\s"'\x60,;、-鿿！-～]|\\[nrt])`;
const DETERMINER = '(?:the|an?|my|y?our|his|her|their|[dms]ein|ihr|unser|das|der)';
/** The name ends its noun phrase, unlike in "is the password hashing algorithm". */
const TRAILING_NAME = String.raw`(?: (?:(?:ist?|wa[sr]|as) ${DETERMINER}|als)(?: [a-z-]{1,12}){0,2} [a-z-]{0,12}(?:${CREDENTIAL_NAME})(?:$|[^\w -]| (?:for|of|to|on|in|at|and|but|when|if|now|i|für|und|ein|verwenden|nutzen)\b)| ?(?:是|[作做][为為]|[当當]作?)[一-鿿]{0,6}(?:密[码碼钥鑰]|口令)(?:$|[^一-鿿]|登))`;
const LOGIN_NAME = `${PASSWORD_NAME}|cred(?:ential)?s|(?:zugangs|anmelde|login)daten`;
const USER_NAME = String.raw`(?:[a-z][\w.@+-]{0,40}|\[SECRET\])`;

/** The value precedes its name, or follows a user name. */
const INDIRECT_FORMATS: CredentialFormat[] = [
  {
    prefix: WORD_BOUNDARY,
    value: PASSWORD_VALUE,
    suffix: String.raw`(?:${QUOTE}|\x60)?${TRAILING_NAME}`,
  },
  {
    prefix: ` ${QUOTE}`,
    value: String.raw`\w[\w !@#$%^&*-]{3,40}`,
    suffix: `${QUOTE}${TRAILING_NAME}`,
  },
  {
    prefix: `(?:(?:${LOGIN_NAME})${QUALIFIER}(?: (?:is|are|sind|lauten):? | ?[:：是] ?)${USER_NAME} ?/ ?|log ?in(?::| is| with| as) ${USER_NAME} / )`,
    value: PASSWORD_VALUE,
  },
];
export const INDIRECT_GATES: string[] = [
  ...buildGates(
    [' ist?', ' wa[sr]', ' al?s'],
    ` [a-z _-]{0,50}(?:${CREDENTIAL_ENDINGS.join('|')})`,
  ),
  ...buildGates(['是', '为', '為', '当', '當'], '[一-鿿]{0,7}[密口]'),
  ...buildGates(
    ['pass', 'pw', 'kennwort', '密', '口令', 'cred', 'daten', 'log ?in'],
    '[^/]{0,200}/',
  ),
];

const CODE = `(?:${CODE_NAME}|(?:your|ihr|dein) code)(?:[ _-]?(?:code|number|nummer|[码碼]))?`;
const CODE_VALUE = String.raw`\d{3,4}[ -]\d{3,4}\b|(?:[A-Z]-)?\d{3,8}\b`;

const CODE_FORMATS: CredentialFormat[] = [
  { prefix: `(?:the|my|der|mein) code${VERB}:? `, value: String.raw`\d{6}\b` },
  {
    prefix: String.raw`${CODE}(?:${PROSE_LINK}${OPENING}|${ASSIGNMENT}${QUOTE}|${VALUE_KEY}${ASSIGNMENT}${QUOTE}|[*)]{0,2} ?${CHINESE_VERB}[:：=#>|]?[*]{0,2} {0,3}[*\x60]{0,2}|${PARENTHESIS}(?: ist?:?| lautet:?|[是为為][:：]?|[:：])(?:\s|\\{1,4}[nr]){0,6})`,
    value: CODE_VALUE,
  },
  {
    prefix: `${CODE}(?:${VALUE_KEY})?${DOUBLE_QUOTE} ?: ?`,
    value: String.raw`\d{3,12}`,
    suffix: String.raw`[\s,}\\]`,
    isNumber: true,
  },
  {
    prefix: WORD_START,
    value: String.raw`\d{4,8}`,
    suffix: `(?: (?:is|ist) (?:your|the|my|ihre?|deine?) (?:[a-z-]{1,15} ){0,2}|是[您你]的)(?:${CODE_NAME}|code)`,
  },
];

/** Programs, and the short option that takes their password. */
const PASSWORD_OPTIONS: [programs: string, option: string][] = [
  ['curl|wget', String.raw`(?:-[uU]|--(?:proxy-)?user)[ =]?(?:${QUOTE})?[\w.@+$-]{0,64}:`],
  ['mysql|mariadb', '-p'],
  ['sshpass|mongo|docker login|podman login|az login|oc login', '-p ?'],
  ['redis-cli', '-a '],
  ['sqlcmd|unzip', '-P ?'],
  ['ldap', '-w '],
  ['secret set', '(?:-b|--body|--value)[ =]'],
];
/** Commands whose password is a positional argument. `htpasswd -n` takes no file. */
const POSITIONAL_COMMAND = String.raw`(?:(?:ht|mosquitto_)passwd (?:-[cB] )?(?-i:-B?(?:nB?b|bB?n)[a-zB]?|-[cmsB]{0,2}b[cmsB]{0,2}(?: -[cB])?(?: -C \d+)? [\w./~$][\w./~$-]*)|rabbitmqctl (?:add_user|change_password)) \w[\w.@-]* `;
const COMMAND = [
  ...PASSWORD_OPTIONS.map(([programs, option]) => `(?:${programs})[^|;]{0,200}? (?-i:${option})`),
  POSITIONAL_COMMAND,
].join('|');
/** A command that takes a variable's name and then its value. */
const SET_COMMAND = String.raw`${WORD_START}(?-i:(?:ENV|setx|SETX|setenv|config(?:ure)? set)(?: [/-][\w-]{1,8})? |set(?: -\w{1,3})? \w)`;
const FLAG = String.raw`(?:--[\w-]{0,30}|${SET_COMMAND}[\w/:.@-]{0,80})(?:${CREDENTIAL_NAME})|--(?:pass|pwd)|-(?:src|dest)?(?:store|key)pass|requirepass`;
const SQL_CLAUSE = String.raw`identified (?:with \w{1,40} )?by|convertto-securestring`;

const COMMAND_FORMATS: CredentialFormat[] = [
  ...buildQuotedFormats(`(?:${COMMAND}|(?:${SQL_CLAUSE}) )`),
  { prefix: `(?:${COMMAND})`, value: ANY_WORD },
  { prefix: `(?:${FLAG}) (?:${QUOTE})?`, value: ANY_WORD },
  {
    prefix: String.raw`${SET_COMMAND}\w{0,30}(?-i:_KEY|_TOKEN) (?:${QUOTE})?`,
    value: ENVIRONMENT_VALUE,
  },
  { prefix: String.raw`--[\w-]{0,30}token (?:${QUOTE})?`, value: TOKEN_VALUE },
  { prefix: '(?-i:IDENTIFIED BY) ', value: ANY_WORD },
  {
    prefix: `echo (?:${QUOTE})?`,
    value: ANY_WORD,
    suffix: String.raw`(?:${QUOTE})? ?\|[^|;]{0,80}(?:--password-stdin|chpasswd|sudo -S)`,
  },
];

const CONNECTION_FORMATS: CredentialFormat[] = [
  // A password with an unescaped `/`, `?` or `#`. Digits before one of those are a port.
  {
    prefix: '://',
    value: String.raw`[\w.-]{0,64}:\d{0,20}[^\d\s\x00/?#@"'\\\[\]:][^\s\x00@"'\\]{0,100}`,
    suffix: String.raw`@\w`,
  },
  {
    prefix: String.raw`(?:oracle:thin:|sqlplus )\w{1,30}/`,
    value: String.raw`[^\s\x00@"'\\\[]{1,100}`,
    suffix: '@',
  },
  {
    prefix: String.raw`\w:`,
    value: String.raw`[^\s\x00@:"'\\\[]{1,100}`,
    suffix: String.raw`@(?:tcp|unix)\(`,
  },
];

/** Words that occur in the value position but describe a credential or its type. */
const DESCRIPTION = [
  'str|string|text|varchar|bool|boolean|null|nil|none|true|false|undefined|z[.][a-z]+|await|new',
  'the|an?|your|not|no|is|flag|option|argument|and|or|to|same|still|also|too',
  'wrong|(?:in)?(?:correct|valid|secure)|weak|strong|short|long|empty|blank|fine|okay|good|right|safe|simple|optional|unknown|hidden|forgotten|stolen|lost|reset|different|gone',
  '[a-z]{2,12}(?:ed|ing|ble)|falsch|richtig|korrekt|abgelaufen|(?:un)?(?:gültig|sicher)|erforderlich|gesperrt|weg',
].join('|');

/** Names of algorithms, encodings and standards, whose digits make them resemble a password. */
const TECHNICAL_TERM = [
  '(?:hmac-)?sha-?(?:[123]|224|256|384|512)|md5|(?:aes-?|[ehr]s)(?:128|192|256|384|512)|argon2i?d?|pbkdf2',
  String.raw`(?:erc|bep|trc|rfc|iso|fips|pkcs|rsa|utf)-\d{1,5}|erc(?:20|721|1155)|utf8|base(?:32|58|64)(?:url)?`,
  String.raw`oauth2|ed25519|x\.509|\d{1,4}-(?:bit|byte|char|character|digit)s?`,
  String.raw`[a-z]{2,6}-\d{1,4} (?:hashed|encoded|encrypted|signed|compatible|compliant|based)`,
].join('|');

/** A credential format does not apply where `before` is followed by `after`. Ignores case. */
export const CREDENTIAL_EXEMPTIONS: readonly { before: string; after: string }[] = [
  { before: NON_CREDENTIAL_NAME, after: String.raw`\b` },
  {
    before: `(?:${PASSWORD_NAME}|pwd|key|secret)(?: is| ist|:) {1,3}|${SECRET}=|--[a-z-]{0,20}(?:pass[a-z]*|key|secret) `,
    after: String.raw`(?:${DESCRIPTION})(?:[.!?]?(?:$|[\s,;"'\\)}|\[])|\()`,
  },
  {
    before: String.raw`(?:passwor[dt]|key|secret|token| (?:ist?|are|was|be|as|to|now)) |[是为為]`,
    after: String.raw`(?:${TECHNICAL_TERM})(?:-[a-z]{3,12})?\.?(?:$|[\s,;"'\\)、-鿿，])`,
  },
  { before: 'token', after: `(?:${ASSIGNMENT}|${PROSE_LINK})(?:${QUOTE})?${CONTRACT_ADDRESS}` },
  { before: `${WORD_START}key`, after: `${ASSIGNMENT}(?:${QUOTE})?${UUID}` },
  { before: '(?-i:PWD)', after: '=/' },
];

function buildRule(collectorGates: string[], formats: CredentialFormat[]): RedactionRule {
  const gate = new RegExp(collectorGates.map(expandShapeDigits).join('|'), 'i');
  return {
    name: 'SECRET',
    inProcess: formats.map(({ prefix, value, suffix = '' }) => ({
      gate,
      usesCredentialName: true,
      pattern: new RegExp(`(?i:${prefix})(?<value>${value})(?=(?i:${suffix}))`, 'dg'),
    })),
    collectorGates,
    collector: formats.map(({ prefix, value, suffix, isNumber }) => ({
      pattern: `((?i:${prefix}))(?:${value})${suffix ? `((?i:${suffix}))` : ''}`,
      replacement: `\${1}${isNumber ? 'null' : '[SECRET]'}${suffix ? '${2}' : ''}`,
    })),
  };
}

export const CODE_GATES: string[] = [
  ...buildGates(
    // `tan[^t]` excludes "assistant", which is in most conversations.
    'pin puk otp 0fa mfa csc tan[^t] cv[vc] code geheimzahl prüf 码 碼'.split(' '),
    '(?s:.){0,160}000',
  ),
  'tan000',
  '0000(?: ist? |是)',
];
export const COMMAND_GATES: string[] = [
  ...PASSWORD_OPTIONS.flatMap(([programs]) => programs.split('|')),
  '--[a-z0_ -]{0,48}(?:pass|pw|secret|key|token|kenn|schl|auth|cred|cookie|[密口金])',
  ...'env setx? requirepass identified storepass keypass passwd rabbitmqctl'
    .split(' ')
    .map((word) => `${word} `),
  'securestring',
  'chpasswd',
  'sudo -s',
];

export const CREDENTIAL_FORMAT_RULES: readonly RedactionRule[] = [
  buildRule(
    buildGates(CREDENTIAL_ENDINGS, String.raw`[\\"'*\x60 ]{0,32}[:=：>|]`),
    ASSIGNMENT_FORMATS,
  ),
  buildRule(
    [
      String.raw`value(?:\\{0,7}["'])? {0,3}[:=：]`,
      ...buildGates(CREDENTIAL_ENDINGS, String.raw`\\{0,7}["'],`),
    ],
    PAIR_FORMATS,
  ),
  buildRule(['pass', 'pw', 'kennwort', '密', '口令', '金鑰', '令牌'], PASSWORD_PROSE_FORMATS),
  buildRule(buildGates(CREDENTIAL_ENDINGS, String.raw`[\s\\'*,(（:：是为為]`), KEY_PROSE_FORMATS),
  buildRule(INDIRECT_GATES, INDIRECT_FORMATS),
  buildRule(CODE_GATES, CODE_FORMATS),
  buildRule(COMMAND_GATES, COMMAND_FORMATS),
  buildRule(
    [String.raw`://[a-z0_.-]*:`, 'oracle:thin:', 'sqlplus ', '@tcp', '@unix'],
    CONNECTION_FORMATS,
  ),
];
