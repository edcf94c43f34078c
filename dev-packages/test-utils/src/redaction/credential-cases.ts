// Synthetic inputs for the tests of the process and of the Collector.

type CredentialCase = [input: unknown, credential: string];

const PASSWORD = 's3cr3tPw';
const HEX_KEY = '3f9a1c7e'.repeat(4);

/** Each line is one text, with its credential between `«` and `»`. */
function parseCases(lines: string): CredentialCase[] {
  return lines
    .trim()
    .split('\n')
    .map((line) => [
      line.replaceAll(/[«»]/g, '').replaceAll('⏎', '\n'),
      /«(.*)»/.exec(line)?.[1] ?? '',
    ]);
}

export const CREDENTIAL_CASES: readonly CredentialCase[] = [
  ...parseCases(`
My password was «Hunter2024»! and it stopped working
I changed my password to «Tr0ub4dor» yesterday
The password for the admin account is «${PASSWORD}».
Log in with user bob and password «hunter22»
my password is «swordfish»
The passphrase is "«open sesame»"
pw: «${PASSWORD}»
Password: «swordfish»
the api key is «${HEX_KEY}»
Use token «${HEX_KEY}» for staging
My PIN is «4821»
Hello⏎PIN: «4821»
The pin code for my card is «0042».
Card 4111 1111 1111 1111 exp 04/29 CVV «737»
The security code on the back is «737»
Your verification code is «482 913»
«482913» is your Acme verification code
OTP «482913»
2FA code: «482913»
支付密码«884213»
我的密碼改成«abcd1234»了
密码：«Qwer!234»，谢谢
您的验证码是«482913»，请勿泄露
PIN码为«4821»
密钥是«${HEX_KEY}»
Mein Passwort lautet «Sommer2024»
Kennwort: «Geheim»
Das Passwort für den Server ist «Sommer2024»
Meine Geheimzahl ist «4821»
Die TAN lautet «482913»
Ihr Bestätigungscode: «482913»
AZURE_OPENAI_KEY=«${HEX_KEY}»
export GITHUB_TOKEN="«${HEX_KEY}»"
DB_PASS=«swordfish»
DB_PASSWORD_PROD=«swordfish»
export STRIPE_KEY=«abcdEFGHijklMNOP»
password = «swordfish»
client_secret: «abcdefghij»
The code is «482913»
PGPASSWORD=«swordfish» psql -h db
ENV DB_PASSWORD «swordfish»
aws configure set aws_secret_access_key «wJalr7tnFE3I/K7MDENG/bPx4fiCY»
curl -s -u admin:«${PASSWORD}» https://api.example.com
curl https://api.example.com --user 'admin:«swordfish»'
curl -H "X-Api-Key: «${PASSWORD}»" https://api.example.com
mysql -u root -p«${PASSWORD}» shop
sshpass -p '«open sesame»' ssh host
redis-cli -h cache -a «${PASSWORD}»
docker login -u bob -p «${PASSWORD}»
echo «${PASSWORD}» | docker login --password-stdin
login --password «swordfish» --verbose
deploy --token «abc123def»
CREATE USER bob WITH PASSWORD '«open sesame»';
ALTER USER bob IDENTIFIED BY '«swordfish»';
CREATE USER bob IDENTIFIED BY «tiger»;
UPDATE users SET password = '«swordfish»' WHERE id = 1
SET PASSWORD FOR bob = PASSWORD('«swordfish»')
Server=db;User Id=sa;Pwd=«swordfish»;
redis://:«${PASSWORD}»@cache:6379
postgres://bob:«pa#ss/w0rd»@db/orders
bob:«${PASSWORD}»@tcp(db:3306)/shop
jdbc:oracle:thin:scott/«tiger»@db:1521
https://host/reset?token=«abc123def»&page=2
**Password:** «hunter22»
| api key | «abc123def456» |
<password>«swordfish»</password>
Cookie: «session=abc»; theme=dark
Authorization: Basic «Ym9iOnB3»
{'password': '«swordfish»'}
- name: DB_PASSWORD⏎  value: «swordfish»
<add key="ApiKey" value="«swordfish»"/>
Use «${PASSWORD}» as the password
«hunter2» is my password
«hunter22» was the old wifi password for the office
Enter "«open sesame»" as your passphrase.
«${HEX_KEY}» is my API key
«Sommer2024» ist mein Passwort
Bitte «Sommer2024» als Kennwort verwenden
«abcd1234»是我的密码
请用«abcd1234»作为密码登录
Password:⏎«${PASSWORD}»
Your new password is:⏎⏎  «hunter22»⏎⏎Keep it safe
API key⏎«${HEX_KEY}»
密码：⏎«abcd1234»
Your verification code is:⏎«482913»
Temporary password (expires in 24h): «${PASSWORD}»
Passwort (bitte ändern): «884213»
API key (read-only): «abc123def456»
PIN (4 digits): «4821»
The password that I set for the router should be «hunter22».
My password has been updated to «Summer!2024»
Das Passwort ist immer noch «Sommer2024»
密码改成了«${PASSWORD}»
密码应该是«${PASSWORD}»
密码（临时）：«abcd1234»
验证码好像是«482913»
Here are the credentials: admin / «${PASSWORD}»
The credentials for staging are admin01 / «hunter22»
Log in with bob / «hunter2»
Zugangsdaten: admin / «${PASSWORD}»
账号密码：admin / «abcd1234»
CREATE LOGIN bob WITH PASSWORD = N'«swordfish»'
SET PASSWORD FOR 'bob'@'%' = '«swordfish»'
UPDATE users SET password = crypt('«swordfish»', gen_salt('bf'))
UPDATE users SET password=MD5('«swordfish»')
UPDATE users SET password = HASHBYTES('SHA2_256', N'«swordfish»')
keytool -list -storepass «changeit»
keytool -importkeystore -destkeypass "«changeit»"
setx OPENAI_KEY "«${PASSWORD}»"
set -gx DEPLOY_TOKEN «${PASSWORD}»
gh secret set DEPLOY_TOKEN --body «swordfish»
az keyvault secret set --name db --value "«open sesame»"
htpasswd -b .htpasswd bob «swordfish»
htpasswd -nbB bob «swordfish» > users
rabbitmqctl add_user bob «swordfish»
npm config set //registry.example/:_authToken «swordfish»
PASSWORD=«$ecret123»
My password is «$up3rman»`),
  [{ label: 'Password', text: PASSWORD }, PASSWORD],
  [{ field: 'password', oldValue: 'swordfish', newValue: 'marlin' }, 'swordfish'],
  [{ field: 'password', oldValue: 'swordfish', newValue: 'marlin' }, 'marlin'],
  [{ field: 'password', old_value: null, new_value: 'marlin' }, 'marlin'],
  [{ name: 'DB_PASSWORD', value: 'swordfish' }, 'swordfish'],
  [{ name: 'DB_PASSWORD', type: 'SecureString', value: 'swordfish' }, 'swordfish'],
  [{ value: 'swordfish', name: 'DB_PASSWORD' }, 'swordfish'],
  [[{ Key: 'x-api-key', Value: PASSWORD }], PASSWORD],
  [{ ParameterKey: 'DBPassword', ParameterValue: PASSWORD }, PASSWORD],
  [{ name: 'AZURE_OPENAI_KEY', value: HEX_KEY }, HEX_KEY],
  [{ name: 'pin', value: '4821' }, '4821'],
  [
    [
      ['Accept', '*/*'],
      ['X-Api-Key', 'swordfish'],
    ],
    'swordfish',
  ],
  [['Host', 'example.com', 'Authorization', 'Basic Ym9iOnB3'], 'Ym9iOnB3'],
  [['Cookie', 'session=abc'], 'session=abc'],
  [{ args: ['login', '--password', PASSWORD] }, PASSWORD],
  [{ Authorization: ['Basic Ym9iOnB3'] }, 'Ym9iOnB3'],
  [{ token: 'abc123' }, 'abc123'],
  [{ accessToken: 'opaque' }, 'opaque'],
  [{ openaiKey: HEX_KEY }, HEX_KEY],
  [{ Passwort: 'geheim' }, 'geheim'],
  [{ password: 884_213 }, '884213'],
  [{ pin: 4821 }, '4821'],
  [{ cardPin: '4821' }, '4821'],
  [{ cvv: 737 }, '737'],
  [{ otp_code: '482913' }, '482913'],
];

/** These cases require parsed structure, which the Collector's rules do not have. */
export const PROCESS_ONLY_CREDENTIAL_CASES: readonly CredentialCase[] = [
  ...parseCases(`
INSERT INTO users (name, password) VALUES ('a, b', 'x'), (lower('C'), '«swordfish»');
user,password⏎bob,«swordfish»
name,password,role⏎"Lee, Ann",x,admin⏎bob,"«open, sesame»",guest
Benutzer;Passwort⏎bob;«geheim»
| user | api key |⏎|---|---|⏎| bob | «swordfish» |
id | password⏎---+---------⏎ 1 | «swordfish»`),
  [{ columns: ['user', 'password'], rows: [['bob', 'swordfish']] }, 'swordfish'],
  [{ rows: [[4821, 'bob']], fields: [{ name: 'pin' }, { name: 'user' }] }, '4821'],
  [
    [
      ['user', 'password', 'role'],
      ['bob', PASSWORD, 'admin'],
    ],
    PASSWORD,
  ],
  [{ field: 'password', from: 'hunter22', to: PASSWORD }, PASSWORD],
  [{ rawHeaders: ['X-Api-Key', 'swordfish'] }, 'swordfish'],
  [{ token: { value: HEX_KEY } }, HEX_KEY],
  [{ user: 'bob', pass: 'swordfish' }, 'swordfish'],
];

export const NON_SENSITIVE_CASES: readonly unknown[] = [
  ...`My password is wrong.
The password is required
My password was changed yesterday
The password is 12 characters long
I forgot my password and need a reset
Mein Passwort ist abgelaufen.
密码错误，请重试
password: string
Pass the --password flag
Connect the LED to pin 13
Pin the 2024 report
The error code is 4821
The token is expired
The primary key is user_id
PWD=/home/app
PASSWORD=$DB_PASSWORD
mysql -u root -p shop
docker run -u 1000:1000 -p 8080:80 app
aws s3api list-objects --starting-token abc123def456
https://host/list?page_token=abc123def456&token=USDC
Orders 2048173920 and 2048173921 were both charged.
"GET /a HTTP/1.1" 200 51234
Password is SHA-256 hashed
The password is base64-encoded
The password should be argon2id
The token is ERC-20 compatible
The secret is 256-bit
密码是SHA-256加密的
Argon2id is the password hashing algorithm
Use 1Password as your password manager
What is my password?
Win2022是密码管理器的系统
Password:⏎2026-03-04 12:00 login failed
secret:⏎  s3Bucket: assets
Password (at least 12 characters): required
The password should be changed by 2026-03-04
Password reset requested by user1234
密码应该包含8个字符
credentials: username / password
Last login: 03/04/2026
Click the reset password link
password = os.getenv('DB_PASSWORD')
keytool -list -keystore release2.jks
setx CACHE_KEY products_v2
gh secret set DEPLOY_TOKEN --repo acme/shop
htpasswd -c .htpasswd bob
npm config set registry https://registry.example
PASSWORD=$password2
user,role⏎bob,password
user,has_password⏎bob,true
Enter your user name, password⏎and code, please`
    .split('\n')
    .map((line) => line.replaceAll('⏎', '\n')),
  { label: 'Password', text: 'Use 12 or more characters' },
  { name: 'reset_password', content: 'done' },
  { field: 'status', oldValue: 'draft2', newValue: 'open' },
  { columns: ['user', 'token'], rows: [['bob42', 'USDC']] },
  [
    ['alice', 'password', 'eu'],
    ['bob', 'sso', 'us'],
  ],
  { token: 'USDC', sellToken: 'wstETH', buyToken: `0x${'a0b8'.repeat(10)}` },
  { token: { symbol: 'USDC', decimals: 6 } },
  { token: ' the', logprob: -0.25, eos_token: '<|endoftext|>' },
  { token: 128_000 },
  { nextPageToken: HEX_KEY, NextToken: HEX_KEY, idempotency_key: HEX_KEY },
  { key: 'uploads/2024/report.pdf' },
  { key: '550e8400-e29b-41d4-a716-446655440000' },
  { pin: { lat: 52.52, lng: 13.405 } },
  { pin: 13, boarding_pass: 'LH400', pass: 12 },
  { name: 'LOG_LEVEL', value: 'debug' },
  { name: 'token', value: 'USDC' },
  { required: ['password', 'email'], allowed: ['Authorization', 'Content-Type'] },
  { properties: { password: { type: 'string' }, pin: { type: 'string' } } },
  [['Content-Length', '2048173920']],
];
