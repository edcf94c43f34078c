import { Attr, type Message, type ToolDefinition } from '@spanglass/semconv';
import type { ModelApi, ResponseMetadata } from '../model-api.ts';
import { toFinishReason } from '../finish-reason.ts';
import type { Usage } from '../usage.ts';
import { asArray, asCount, asId, asNumber, asText, asTexts } from '../coerce.ts';
import { normalizeModelName, getOutputType } from './generate.ts';
import {
  convertStepToParts,
  getStepRole,
  type Step,
  convertStepToMessage,
  toSteps,
} from './steps.ts';
import { countBilledSearches, readUsage } from './usage.ts';

interface InteractionRequest {
  model?: string;
  agent?: string;
  input?: unknown;
  stream?: boolean;
  system_instruction?: string;
  previous_interaction_id?: string;
  tools?: unknown[];
  response_format?: { type?: string; mime_type?: string } | unknown[];
  response_mime_type?: string;
  response_modalities?: string[];
  generation_config?: Record<string, unknown>;
}

type ModalityBreakdown = { modality?: string; tokens?: number }[];

interface InteractionUsage {
  total_input_tokens?: number;
  total_tool_use_tokens?: number;
  total_cached_tokens?: number;
  total_output_tokens?: number;
  total_thought_tokens?: number;
  total_tokens?: number;
  input_tokens_by_modality?: ModalityBreakdown;
  tool_use_tokens_by_modality?: ModalityBreakdown;
  cached_tokens_by_modality?: ModalityBreakdown;
  output_tokens_by_modality?: ModalityBreakdown;
  grounding_tool_count?: { type?: string; count?: number }[];
}

interface Interaction {
  id?: string;
  model?: string;
  status?: string;
  service_tier?: string;
  steps?: Step[];
  /** Used by the API versions that predate `steps`. */
  outputs?: Step[];
  errors?: unknown[];
  usage?: InteractionUsage;
}

/** The SDK continues a long response with additional requests, and merges them into one stream. */
interface FoldedInteraction extends Interaction {
  previousInteractions?: Interaction[];
}

interface InteractionEvent {
  event_type?: string;
  interaction?: Interaction;
  status?: string;
  usage?: InteractionUsage;
  index?: number;
  step?: Step;
  delta?: Omit<Step, 'content'> & { content?: Step };
  error?: unknown;
}

const MAX_STEPS = 10_000;
const UNFINISHED_STATUSES = new Set([undefined, 'queued', 'in_progress', 'requires_continuation']);
const FINISH_REASONS = new Map([
  ['requires_action', 'tool_call'],
  ['incomplete', 'length'],
]);

function foldDelta(step: Step, delta: NonNullable<InteractionEvent['delta']>): void {
  const { type, content, ...fields } = delta;
  if (type === 'arguments_delta') {
    step.arguments =
      (typeof step.arguments === 'string' ? step.arguments : '') +
      ((fields.arguments as string) ?? '');
  } else if (type === 'thought_summary') step.summary = [...asArray(step.summary), { ...content }];
  else if (step.type !== 'model_output') Object.assign(step, fields);
  else if (!type?.includes('annotation')) {
    const parts = (step.content ??= []) as Step[];
    const lastPart = parts.at(-1);
    if (type === 'text' && lastPart?.type === 'text') lastPart.text += fields.text ?? '';
    else parts.push({ type, ...fields });
  }
}

function foldEvent(
  accumulator: FoldedInteraction | undefined,
  event: InteractionEvent,
): FoldedInteraction {
  let response = accumulator ?? {};
  if (event.event_type === 'interaction.created' && accumulator) {
    const { previousInteractions = [], ...latest } = accumulator;
    response = { previousInteractions: [...previousInteractions, latest] };
  }
  const { index = -1, step, delta, interaction } = event;
  const steps = (response.steps ??= []);
  if (interaction) {
    const snapshotSteps = structuredClone(asArray(interaction.steps)) as Step[];
    return { ...response, ...interaction, steps: snapshotSteps.length > 0 ? snapshotSteps : steps };
  }
  if (event.error) response.errors = [event.error];
  if (event.status) response.status = event.status;
  if (event.usage) response.usage = event.usage;
  if (!(index >= 0 && index < MAX_STEPS)) return response;
  if (step) steps[index] = structuredClone(step);
  else if (delta) {
    const isOutput = delta.type === 'text';
    foldDelta((steps[index] ??= { type: isOutput ? 'model_output' : delta.type }), delta);
  }
  return response;
}

function readInteractionUsage(
  { usage: wireUsage, model }: Interaction,
  isFinal: boolean,
): Usage | undefined {
  if (!wireUsage) return undefined;
  const usage = readUsage(
    {
      promptTokenCount: wireUsage.total_input_tokens,
      toolUsePromptTokenCount: wireUsage.total_tool_use_tokens,
      cachedContentTokenCount: wireUsage.total_cached_tokens,
      candidatesTokenCount: wireUsage.total_output_tokens,
      thoughtsTokenCount: wireUsage.total_thought_tokens,
      totalTokenCount: wireUsage.total_tokens,
      promptTokensDetails: wireUsage.input_tokens_by_modality,
      toolUsePromptTokensDetails: wireUsage.tool_use_tokens_by_modality,
      cacheTokensDetails: wireUsage.cached_tokens_by_modality,
      candidatesTokensDetails: wireUsage.output_tokens_by_modality,
    },
    isFinal,
  );
  const searches = asArray(wireUsage.grounding_tool_count).find(
    (tool) => tool?.type === 'google_search',
  );
  return (
    usage && { ...usage, webSearches: countBilledSearches(model, asCount(searches?.count) ?? 0) }
  );
}

function readInteraction(interaction: FoldedInteraction, isComplete: boolean): ResponseMetadata {
  const { id, status, errors, previousInteractions } = interaction;
  const isFinished = !UNFINISHED_STATUSES.has(status);
  // The usage of a background interaction is recorded only after the interaction has finished.
  const isPending = isComplete && (status === 'queued' || status === 'in_progress');
  const hasFailed = status === 'failed' || (!isFinished && errors?.length);
  const previousUsages =
    previousInteractions?.flatMap(
      (previousInteraction) => readInteractionUsage(previousInteraction, true) ?? [],
    ) ?? [];
  return {
    id,
    model: normalizeModelName(interaction.model),
    finishReasons: isFinished && status ? [status] : undefined,
    usage: isPending
      ? undefined
      : (readInteractionUsage(interaction, isFinished || isComplete) ??
        (previousUsages.length > 0 ? {} : undefined)),
    extraUsage: previousUsages.length > 0 ? previousUsages.map((usage) => ({ usage })) : undefined,
    serviceTier: interaction.service_tier,
    error: hasFailed ? { name: 'InteractionFailed', ...(errors?.[0] as object) } : undefined,
    attributes: { [Attr.responseStatus]: asText(status) },
  };
}

function toOutputMessages(interaction: FoldedInteraction): Message[] {
  const { previousInteractions = [], status = '' } = interaction;
  const parts = [...previousInteractions, interaction].flatMap(({ steps, outputs }) => {
    // The steps of a fetched interaction may include its input.
    const assistantSteps = asArray(steps).filter((step) => getStepRole(step) === 'assistant');
    return [...assistantSteps, ...asArray(outputs)].flatMap(convertStepToParts);
  });
  const reason =
    FINISH_REASONS.get(status) ?? toFinishReason(UNFINISHED_STATUSES.has(status) ? '' : status);
  return parts.length > 0 ? [{ role: 'assistant', parts, finish_reason: reason }] : [];
}

export const createInteractionApi: ModelApi<
  InteractionRequest,
  FoldedInteraction,
  InteractionEvent
> = {
  operation: 'generate_content',
  readRequest(request) {
    const config = request.generation_config ?? {};
    const formats = [request.response_format ?? []].flat() as { mime_type?: string }[];
    const mimeTypes = [request.response_mime_type, ...formats.map((format) => format?.mime_type)];
    return {
      model: normalizeModelName(request.model ?? request.agent),
      fullModelName: request.model,
      stream: Boolean(request.stream),
      attributes: {
        [Attr.requestMaxTokens]: asCount(config.max_output_tokens),
        [Attr.requestTemperature]: asNumber(config.temperature),
        [Attr.requestTopP]: asNumber(config.top_p),
        [Attr.requestStopSequences]: asTexts(config.stop_sequences),
        [Attr.requestSeed]: asNumber(config.seed),
        [Attr.requestReasoningLevel]: asText(config.thinking_level),
        [Attr.requestPreviousResponseId]: asId(request.previous_interaction_id),
        [Attr.outputType]: getOutputType(
          request.response_modalities,
          mimeTypes.includes('application/json'),
        ),
      },
      system: request.system_instruction,
      tools: asArray(request.tools),
    };
  },
  getInputItems: ({ input }) => toSteps(input),
  toMessage: convertStepToMessage,
  getSystemParts: (request) => convertStepToParts(request.system_instruction),
  // Copy only these fields, because the other fields of an MCP server contain credentials.
  toToolDefinitions: ({
    type = 'function',
    name = type,
    description,
    parameters,
  }: Partial<ToolDefinition>) => ({
    type,
    name,
    description,
    parameters,
  }),
  foldChunk: foldEvent,
  readResponse(interaction, isComplete) {
    const metadata = readInteraction(interaction, isComplete);
    return metadata.usage || metadata.finishReasons
      ? metadata
      : { ...metadata, isUsagePending: true };
  },
  getOutputMessages: toOutputMessages,
};

export const getInteractionApi: ModelApi<string, FoldedInteraction, InteractionEvent> = {
  operation: 'fetch_response',
  readRequest: (id) => ({ model: undefined, attributes: { [Attr.responseId]: asId(id) } }),
  foldChunk: foldEvent,
  readResponse(interaction, isComplete) {
    const metadata = readInteraction(interaction, isComplete);
    return metadata.finishReasons ? metadata : { ...metadata, usage: undefined };
  },
  getOutputMessages: toOutputMessages,
};
