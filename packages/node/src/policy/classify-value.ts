// Decides from its key and shape whether a value that Spanglass did not write is content.
import { parseJsonText } from '@spanglass/redaction';
import {
  Attr,
  CONTENT_ATTRIBUTES,
  isThirdPartyContentKey,
  RAW_ATTRIBUTES,
} from '@spanglass/semconv';

/**
 * - `application`: a value is metadata unless it is recognized as content.
 * - `genai`: the application's code, or a bundled library, describes a GenAI operation. Free text is content.
 * - `library`: a value is content unless it is recognized as metadata.
 */
export type TrustLevel = 'application' | 'genai' | 'library';

const CONTENT_KEYS = new Set([...CONTENT_ATTRIBUTES, ...RAW_ATTRIBUTES]);
const GENAI_NAMESPACE =
  /^(gen_ai|ai|llm|openinference|traceloop|genkit|mastra|langfuse|langsmith|gcp\.vertex\.agent)[.:/]/;
const GENAI_MARKER =
  /^(gen_ai\.(operation\.name|system|provider\.name|request\.model|usage\..*)|ai\.operationId|(openinference|traceloop)\.span\.kind|llm\.(model_name|request\.type)|genkit:type|mastra\.span\.type|spanglass\.duplicate_of)$/;
/** Where a framework puts the metadata that the application passed to it. */
const APPLICATION_NAMESPACE = /^(ai\.telemetry\.metadata|traceloop\.association\.properties)\./;
const STANDARD_NAMESPACE =
  /^(http|url|server|client|network|net|peer|db|rpc|messaging|graphql|faas|aws|cloud|code|thread|process|service|dns|tls|feature_flag|user_agent|error|exception|next|express|koa|hapi|fastify|nestjs|redis|prisma)\./;
/** Standard attributes whose values have spaces and punctuation. */
const STANDARD_TEXT_KEY =
  /^(db\.(statement|query\.text|query\.summary|connection_string)|url\.\w+|http\.(url|target|route|user_agent|status_text|(request|response)\.header\..*)|user_agent\.original|graphql\.(document|source)|code\.(file\.path|filepath)|next\.(span_name|route|page|segment))$/;
const PAYLOAD_WORD =
  /^(body|payload|content|contents|text|data|message|input|inputs|output|outputs|args|arguments|values?|variables|parameters?|params|result|query)$/;
const PROMPT_WORD = /^(prompts?|completions?|messages|instructions)$/;
const METADATA_WORD =
  /^(ids?|names?|types?|subtype|kind|version|model|provider|system|vendor|status|state|code|reasons?|role|method|operation|route|path|host|address|region|level|mode|format|formats|tier|fingerprint|time|timestamp|component|framework|environment)$/;
const TOKEN = /^[\w.:/@#$+*=~|%{}[\]-]{0,160}$/;
const MAX_LABEL_WORDS = 6;
/** A longer list of numbers is an embedding or a tokenized prompt. */
const MAX_METADATA_LIST_LENGTH = 32;
const CHAT_TEXT = /"(content|parts|text)\\*"\s*:/;
const CHAT_ROLE = /"role\\*"\s*:\s*\\*"(user|assistant|system|model|developer)\\*"/;

/** Whether the keys of `attributes` describe a model call, an agent or a tool. */
export const hasGenAiMarker = (attributes: object): boolean =>
  Object.keys(attributes).some((key) => GENAI_MARKER.test(key));

export const isGenAiName = (name: string): boolean => GENAI_NAMESPACE.test(name);

export const isStandardKey = (key: string): boolean => STANDARD_NAMESPACE.test(key);

export const isToken = (text: string): boolean => TOKEN.test(text);

/** Whether `text` has the shape of a name, such as `GET /orders/:id`, and not of a sentence. */
export const isLabel = (text: string): boolean =>
  text.length <= 200 &&
  text.split(/\s+/).length <= MAX_LABEL_WORDS &&
  !/[\n"?!。,?!]|[\p{sc=Han}\p{sc=Hiragana}\p{sc=Katakana}\p{sc=Thai}]{9}/u.test(text);

/** `llm.finishReason` and `llm.finish_reason.0` both end in `reason`. */
function getLastWord(key: string): string {
  const words = key.slice(-80).match(/[A-Z]?[a-z]+|[A-Z]+(?![a-z])/g);
  return words?.at(-1)?.toLowerCase() ?? '';
}

/** Whether `text` is a single token under a key such as `order.id` or `job.type`. */
export const isIdentifierEntry = (key: string, text: string): boolean =>
  isToken(text) && (key === Attr.duplicateOf || METADATA_WORD.test(getLastWord(key)));

function isLibraryMetadata(key: string, value: unknown): boolean {
  if (typeof value !== 'string') return typeof value !== 'object' || value === null;
  const lastWord = getLastWord(key);
  if (STANDARD_TEXT_KEY.test(key)) return true;
  if (lastWord === 'name' || key === Attr.agentName) return isLabel(value);
  if (isStandardKey(key)) return isToken(value) && !PAYLOAD_WORD.test(lastWord);
  return isIdentifierEntry(key, value);
}

/** `text` is `value` itself, or its JSON. */
export function isContentValue(
  key: string,
  value: unknown,
  text: string,
  trustLevel: TrustLevel,
): boolean {
  if (CONTENT_KEYS.has(key)) return true;
  // Keys without a namespace, such as `error` and `file_path`, are common in the application's own use.
  if (isThirdPartyContentKey(key) && (trustLevel !== 'application' || key.includes('.')))
    return true;
  if (typeof value === 'number' || typeof value === 'boolean') return false;
  if (CHAT_ROLE.test(text) && CHAT_TEXT.test(text)) return true;
  const list = typeof value === 'string' && value.length < 200 ? parseJsonText(value) : value;
  const items: unknown[] = Array.isArray(list) ? list : [value];
  const isApplicationKey = APPLICATION_NAMESPACE.test(key);
  if (trustLevel === 'library' && !isApplicationKey)
    return (
      items.length > MAX_METADATA_LIST_LENGTH ||
      !items.every((item) => isLibraryMetadata(key, item))
    );
  const isGenAi = !isApplicationKey && (trustLevel === 'genai' || isGenAiName(key));
  if (!isGenAi && !PROMPT_WORD.test(getLastWord(key))) return false;
  if (isGenAi && PAYLOAD_WORD.test(getLastWord(key)) && !STANDARD_TEXT_KEY.test(key)) return true;
  return !items.every(
    (item) => isLibraryMetadata(key, item) || (typeof item === 'string' && isToken(item)),
  );
}
