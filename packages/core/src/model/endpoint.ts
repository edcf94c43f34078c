import { type Endpoint, memoizeByString } from '@spanglass/protocols';
import { memoizeByPolicy } from '../runtime/settings.ts';

type KnownHost = [
  host: RegExp,
  provider: string,
  billingProvider?: string,
  pricing?: Endpoint['pricing'],
];

const KNOWN_HOSTS: KnownHost[] = [
  [/^(mtls\.)?api\.openai\.com$/, 'openai', 'openai'],
  [/^(mtls-)?[a-z]{2}\.api\.openai\.com$/, 'openai', 'openai', 'regional'],
  [/\.api\.openai\.com$/, 'openai', 'openai', 'unknown'],
  [/^api\.anthropic\.com$/, 'anthropic', 'anthropic'],
  [/\.(openai|cognitiveservices)\.azure\.com$/, 'azure.ai.openai', 'azure'],
  [
    /\.(openai|cognitiveservices)\.azure\.(us|cn)$|\.api\.cognitive\.microsoft\.(com|us)$/,
    'azure.ai.openai',
    'azure',
    'unknown',
  ],
  [/\.(services|models|inference)\.ai\.azure\.com$/, 'azure.ai.inference', 'azure'],
  [/^bedrock-(runtime|mantle)(-fips)?\.[\w-]+\.(amazonaws\.com|api\.aws)$/, 'aws.bedrock', 'aws'],
  [/^generativelanguage\.googleapis\.com$/, 'gcp.gemini', 'google'],
  [/^([\w-]+-)?aiplatform\.([\w.]+\.)?googleapis\.com$/, 'gcp.vertex_ai', 'google'],
  [/^api\.cerebras\.ai$/, 'cerebras', 'cerebras'],
  [/^api\.cohere\.(ai|com)$/, 'cohere', 'cohere'],
  [/^api\.deepseek\.com$/, 'deepseek', 'deepseek'],
  [/^api\.fireworks\.ai$/, 'fireworks', 'fireworks'],
  [/^api\.groq\.com$/, 'groq', 'groq'],
  [/^api\.minimaxi?\.(com|io)$/, 'minimax', 'minimax'],
  [/^api\.mistral\.ai$/, 'mistral', 'mistral'],
  [/^api\.moonshot\.(ai|cn)$/, 'moonshot_ai', 'moonshotai'],
  [/^api\.novita\.ai$/, 'novita', 'novita'],
  [/^(\w+\.)?openrouter\.ai$/, 'openrouter', 'openrouter'],
  [/^api\.perplexity\.ai$/, 'perplexity', 'perplexity'],
  [/^api\.together\.(xyz|ai)$/, 'together', 'together'],
  [/^api\.voyageai\.com$/, 'voyage', 'voyageai'],
  [/^api\.x\.ai$/, 'x_ai', 'x-ai'],
  [/^us\.api\.x\.ai$/, 'x_ai', 'x-ai', 'regional'],
  [/\.api\.x\.ai$/, 'x_ai', 'x-ai', 'unknown'],
  [/^api\.z\.ai$/, 'zai', 'zai'],
  [/^open\.bigmodel\.cn$/, 'zhipuai', 'zhipuai'],
  [/^inference\.baseten\.co$/, 'baseten', 'baseten'],
  [/\.(cloud\.databricks\.com|azuredatabricks\.net)$/, 'databricks', 'databricks'],
  [/\.crusoecloud\.com$/, 'crusoe'],
  [/^api\.deepinfra\.com$/, 'deepinfra'],
  [/\.inference\.heroku\.com$/, 'heroku'],
  [/^router\.huggingface\.co$/, 'huggingface'],
  [/^ollama\.com$/, 'ollama'],
  [/\.snowflakecomputing\.com$/, 'snowflake'],
];

const OLLAMA_PORT = 11_434;

/** Accepts a base URL as a key of the `hosts` setting, and reduces it to the host. */
const normalizeHostKey = (key: string): string =>
  key
    .trim()
    .replace(/^\w+:\/\/|\/.*/g, '')
    .toLowerCase();

function parseEndpoint(baseUrl: string, hosts: Record<string, string>): Partial<Endpoint> {
  if (!URL.canParse(baseUrl)) return {};
  const url = new URL(baseUrl);
  const address = url.hostname.replace(/^\[|\]$/g, '');
  const port = Number(url.port) || (/^(http|ws):$/.test(url.protocol) ? 80 : 443);
  const configuredProvider = [`${url.hostname}:${port}`, url.hostname]
    .map((host) => Object.entries(hosts).find(([key]) => normalizeHostKey(key) === host)?.[1])
    .find(Boolean)
    ?.trim()
    .toLowerCase();
  const addressEntry = KNOWN_HOSTS.find(([host]) => host.test(address));
  const hostEntry = configuredProvider
    ? KNOWN_HOSTS.find(
        ([, provider, billingProvider]) =>
          provider === configuredProvider || billingProvider === configuredProvider,
      )
    : addressEntry;
  // A mapping selects the global rates, except where the billing provider publishes others for that host.
  const isRegional = addressEntry?.[3] === 'regional' && addressEntry[2] === hostEntry?.[2];
  const pricing = isRegional ? 'regional' : hostEntry?.[3];
  const provider =
    configuredProvider ?? hostEntry?.[1] ?? (port === OLLAMA_PORT ? 'ollama' : undefined);
  return { provider, address, port, billingProvider: hostEntry?.[2], pricing };
}

const getEndpointParser = memoizeByPolicy(({ settings }) =>
  memoizeByString((baseUrl) => parseEndpoint(baseUrl, settings.hosts ?? {})),
);

/**
 * Resolves `baseUrl` to its provider and address. An unknown host gets the provider `sdkProvider`.
 */
export function resolveEndpoint(baseUrl: unknown, sdkProvider: string): Endpoint {
  const {
    provider = sdkProvider,
    address,
    port,
    billingProvider,
    pricing,
  } = typeof baseUrl === 'string' ? getEndpointParser()(baseUrl) : {};
  return { provider, address, port, billingProvider, pricing };
}
