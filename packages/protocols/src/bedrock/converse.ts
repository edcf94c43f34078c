import { Attr } from '@spanglass/semconv';
import type { ModelApi } from '../model-api.ts';
import { toFinishReason } from '../finish-reason.ts';
import { asArray, asCount, asModel, asNumber, asText, asTexts } from '../coerce.ts';
import { type Block, toMessage, toParts, toToolDefinitions } from './blocks.ts';
import { readUsage, getServiceTier, type WireUsage } from './usage.ts';

interface ConverseRequest {
  modelId?: string;
  messages?: unknown[];
  system?: Block[];
  /** Nova's native format uses snake_case names for some of these parameters. */
  inferenceConfig?: Record<string, unknown>;
  toolConfig?: { tools?: unknown[] };
  guardrailConfig?: { guardrailIdentifier?: string };
  outputConfig?: { textFormat?: unknown; effort?: string };
}

interface Metadata {
  usage?: WireUsage;
  serviceTier?: { type?: string };
  performanceConfig?: { latency?: string };
  trace?: { promptRouter?: { invokedModelId?: string } };
}

interface ConverseResponse extends Metadata {
  output?: { message?: { content?: Block[] } };
  stopReason?: string;
}

interface Delta {
  text?: string;
  reasoningContent?: { text?: string };
  toolUse?: { input?: string };
  toolResult?: Block[];
}

interface ConverseEvent {
  contentBlockStart?: { contentBlockIndex?: number; start?: Block };
  contentBlockDelta?: { contentBlockIndex?: number; delta?: Delta };
  messageStop?: { stopReason?: string };
  metadata?: Metadata;
}

const MAX_BLOCKS = 10_000;

function foldDelta(block: Block, { text, reasoningContent, toolUse, toolResult }: Delta): void {
  if (text !== undefined) block.text = (block.text ?? '') + text;
  else if (reasoningContent) {
    const reasoning = ((block.reasoningContent ??= {}).reasoningText ??= {});
    reasoning.text = (reasoning.text ?? '') + (reasoningContent.text ?? '');
  } else if (toolUse?.input && block.toolUse)
    block.toolUse.input = ((block.toolUse.input as string | undefined) ?? '') + toolUse.input;
  else if (toolResult && block.toolResult)
    (block.toolResult.content ??= []).push(...structuredClone(toolResult));
}

function foldEvent(
  accumulator: ConverseResponse | undefined,
  event: ConverseEvent,
): ConverseResponse {
  const response = accumulator ?? { output: { message: { content: [] } } };
  const blocks = response.output?.message?.content as Block[];
  const {
    contentBlockStart: blockStart,
    contentBlockDelta: blockDelta,
    messageStop,
    metadata,
  } = event;
  const index = asCount((blockDelta ?? blockStart)?.contentBlockIndex) ?? 0;
  if (index >= MAX_BLOCKS) return response;
  if (blockDelta?.delta) foldDelta((blocks[index] ??= {}), blockDelta.delta);
  else if (blockStart?.start) blocks[index] = structuredClone(blockStart.start);
  else if (messageStop) response.stopReason = messageStop.stopReason;
  else if (metadata) Object.assign(response, metadata);
  return response;
}

export const converseApi: ModelApi<ConverseRequest, ConverseResponse, ConverseEvent> = {
  operation: 'chat',
  readRequest(request) {
    const config = request.inferenceConfig ?? {};
    const system = asArray(request.system);
    return {
      model: request.modelId,
      attributes: {
        [Attr.requestMaxTokens]: asCount(config.maxTokens ?? config.max_new_tokens),
        [Attr.requestTemperature]: asNumber(config.temperature),
        [Attr.requestTopP]: asNumber(config.topP ?? config.top_p),
        [Attr.requestTopK]: asNumber(config.topK ?? config.top_k),
        [Attr.requestStopSequences]: asTexts(config.stopSequences),
        [Attr.requestReasoningLevel]: asText(request.outputConfig?.effort),
        [Attr.outputType]: request.outputConfig?.textFormat ? 'json' : undefined,
        [Attr.bedrockGuardrailId]: asModel(request.guardrailConfig?.guardrailIdentifier),
      },
      system: system.length > 1 ? system : (system[0]?.text ?? system[0]),
      tools: asArray(request.toolConfig?.tools),
    };
  },
  getInputItems: (request) => asArray(request.messages),
  toMessage,
  getSystemParts: (request) => toParts(request.system),
  toToolDefinitions,
  foldChunk: foldEvent,
  readResponse: ({ stopReason, usage, serviceTier, performanceConfig, trace }) => ({
    // Converse reports the response model only when a prompt router is used.
    model: trace?.promptRouter?.invokedModelId,
    finishReasons: stopReason ? [stopReason] : undefined,
    usage: readUsage(usage),
    serviceTier: getServiceTier({ tier: serviceTier?.type, latency: performanceConfig?.latency }),
  }),
  getOutputMessages: ({ output, stopReason }) =>
    output?.message
      ? [
          {
            role: 'assistant',
            parts: toParts(output.message.content),
            finish_reason: toFinishReason(stopReason),
          },
        ]
      : [],
};

export const converseStreamApi: typeof converseApi = {
  ...converseApi,
  readRequest: (request) => ({ ...converseApi.readRequest(request), stream: true }),
};
