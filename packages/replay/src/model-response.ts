import type { ModelStep } from '@spanglass/analysis/cases';
import { asArray, isObject, parseArguments } from '@spanglass/protocols';
import {
  bedrockInvoke,
  findFormat,
  type ProviderRequest,
  createReply,
  type Turn,
} from '@spanglass/protocols/encode';

export async function readRequest(request: Request): Promise<ProviderRequest> {
  const { method, url } = request;
  return { method, url, headers: {}, body: parseArguments(await request.text()) || undefined };
}

/**
 * Bedrock's InvokeModel has one body format per model family, and only Anthropic's has an encoder.
 */
export function canEncodeResponse(request: ProviderRequest): boolean {
  const format = findFormat(request.url);
  return format === bedrockInvoke ? Boolean(request.body?.anthropic_version) : format !== undefined;
}

/** Whether the request names an MCP server, whose tools the provider would execute remotely. */
export const usesRemoteTools = ({ body }: ProviderRequest): boolean =>
  isObject(body) &&
  (asArray(body.mcp_servers as unknown[]).length > 0 ||
    asArray(body.tools as unknown[]).some(
      (tool) => isObject(tool) && (String(tool.type).startsWith('mcp') || 'mcpServers' in tool),
    ));

function encodeResponse(request: ProviderRequest, turn: Turn, index: number): Response {
  const { chunks, status, headers } = createReply(request, index, turn);
  return new Response(Buffer.concat(chunks.map((chunk) => Buffer.from(chunk))), {
    status,
    headers,
  });
}

/** Encodes `step` in the wire format of `request`. `index` makes the response ids unique. */
export function createRecordedResponse(
  step: ModelStep,
  request: ProviderRequest,
  index: number,
): Response {
  const { text, toolCalls, cutOff, error, usage = { input: 0, output: 0 } } = step;
  if (!error)
    return encodeResponse(
      request,
      { text, toolCalls, cutOff, usage, model: step.answeredBy },
      index,
    );
  // The SDK converts each of these to its own error class, as it did in the recorded run.
  if (error.timeout && !error.status)
    throw Object.assign(new Error('The request timed out.'), { name: 'TimeoutError' });
  if (!error.status || error.status < 400)
    throw new TypeError('fetch failed', { cause: new Error(error.message) });
  const message = error.message?.replace(`${error.status} `, '') ?? '';
  const providerError = { status: error.status, code: String(error.code ?? 'error'), message };
  return encodeResponse(
    request,
    { error: providerError, headers: { 'retry-after-ms': '1' } },
    index,
  );
}

/** Creates a 400 response, which no SDK retries. */
export const createRejectionResponse = ({ message }: Error): Response =>
  Response.json({ error: { message }, message }, { status: 400 });
