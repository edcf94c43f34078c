// Finds a stored run's question, answer and sources, and checks its grounding.
import { asArray, isObject } from '@spanglass/protocols';
import { TRUNCATION_MARKER, isWithheld, parseJsonText } from '@spanglass/redaction';
import { Attr, type ToolStatus } from '@spanglass/semconv';
import { assessGrounding } from '../checks/assess-grounding.ts';
import { formatExplanation } from '../checks/check-grounding.ts';

/** The content attributes that a check reads. */
export const CHECKED_ATTRIBUTES: readonly string[] = [
  Attr.systemInstructions,
  Attr.inputMessages,
  Attr.outputMessages,
  Attr.toolResult,
  Attr.retrievalDocuments,
];

/** A span of a run. */
export interface ContentStep {
  kind: string;
  isRoot: boolean;
  tool: string;
  toolStatus: ToolStatus | '';
  /** The call is known to have returned an empty result. */
  isEmpty: boolean;
  isTruncated: boolean;
  content: Partial<Record<string, string>>;
}

export type SkipReason =
  | 'no_content'
  | 'content_expired'
  | 'no_answer'
  | 'no_sources'
  | 'incomplete'
  | 'too_large';

export type StoredCheck = { score: number; explanation: string } | { notChecked: SkipReason };

export interface StoredCheckOptions {
  /** Treats user messages as sources too, for applications that embed documents in the prompt. */
  prompts?: boolean | undefined;
}

type JsonObject = Record<PropertyKey, unknown>;

// Stored content is unvalidated, so it can have any shape.
const parseObjectArray = (json: string | undefined): JsonObject[] =>
  asArray(parseJsonText(json ?? '') as unknown[]).filter(isObject);

const getParts = (messages: JsonObject[], role?: string): JsonObject[] =>
  messages
    .filter((message) => role === undefined || message.role === role)
    .flatMap((message) => asArray(message.parts as unknown[]).filter(isObject));

const joinTextParts = (parts: JsonObject[]): string =>
  parts
    .flatMap(({ type, content }) => (type === 'text' && typeof content === 'string' ? content : []))
    .join('\n')
    .trim();

const getInputMessages = (step?: ContentStep): JsonObject[] =>
  parseObjectArray(step?.content[Attr.inputMessages]);
const getOutputMessages = (step?: ContentStep): JsonObject[] =>
  parseObjectArray(step?.content[Attr.outputMessages]);
const getOutputText = (step?: ContentStep): string =>
  joinTextParts(getParts(getOutputMessages(step).slice(0, 1)));

/** Returns the tools whose last call failed, which contradict a reported action. */
function findFailedTools(steps: readonly ContentStep[]): object[] {
  const lastStatus = new Map(steps.map(({ tool, toolStatus }) => [tool, toolStatus]));
  return [...lastStatus]
    .filter(([, status]) => status === 'failed' || status === 'timed_out')
    .map(([tool, status]) => ({ tool, error: status }));
}

function collectSources(steps: readonly ContentStep[], inputs: JsonObject[]): unknown[] {
  const results = [
    ...steps.flatMap(({ content }) => content[Attr.toolResult] ?? []),
    ...getParts(inputs).flatMap(({ type, response }) => {
      if (type !== 'tool_call_response' || response === undefined) return [];
      return typeof response === 'string' ? response : JSON.stringify(response);
    }),
  ];
  const retrievedDocuments = steps.flatMap(({ content }) => {
    const json = content[Attr.retrievalDocuments];
    // Drop retrieval scores, which would otherwise support numbers in the answer.
    return json
      ? [parseObjectArray(json).map((document) => ({ ...document, score: undefined }))]
      : [];
  });
  return [...new Set(results), ...retrievedDocuments, ...findFailedTools(steps)];
}

/** Whether the model may have received content from `step` that is not stored. */
function hasUncapturedSource(step: ContentStep): boolean {
  const { kind, toolStatus, isEmpty, isTruncated, content } = step;
  if (isTruncated) return true;
  if (kind === 'model')
    return getParts([...getInputMessages(step), ...getOutputMessages(step)]).some(({ type }) =>
      /^(server_tool_call|blob|uri|file|compaction)/.test(String(type)),
    );
  const isLookup = toolStatus === 'completed' || kind === 'retrieval' || kind === 'memory';
  return isLookup && !isEmpty && !content[Attr.toolResult] && !content[Attr.retrievalDocuments];
}

/** `steps` must be sorted by start time. `options.partial` means that some are missing. */
export function checkStoredRun(
  steps: readonly ContentStep[],
  hasFailed: boolean,
  options: StoredCheckOptions & { partial?: boolean } = {},
): StoredCheck {
  const root = steps.find((step) => step.isRoot);
  const calls = steps.filter((step) => step.kind === 'model');
  const rootOutput = getOutputText(root);
  // If the agent returned an object, use the model's text: the application wrote some fields.
  const isText = rootOutput !== '' && !isObject(parseJsonText(rootOutput));
  const answer = isText || hasFailed ? rootOutput : getOutputText(calls.at(-1)) || rootOutput;
  const isOutputWithheld = (step: ContentStep): boolean =>
    isWithheld(step.content[Attr.outputMessages] ?? '');
  if (isWithheld(answer.split('\n', 1)[0] ?? '') || steps.some(isOutputWithheld))
    return { notChecked: 'no_content' };
  if (answer === '') return { notChecked: 'no_answer' };

  const inputs = calls.flatMap(getInputMessages);
  // Later prompts can contain earlier model output, so only the first counts as the question.
  const question = joinTextParts(
    getParts([...getInputMessages(root), ...getInputMessages(calls[0])], 'user'),
  );
  const sources = collectSources(steps, inputs);
  const isIncomplete = options.partial === true || steps.some(hasUncapturedSource);
  if (sources.length === 0 && !options.prompts)
    return { notChecked: isIncomplete ? 'incomplete' : 'no_sources' };
  if (answer.includes(TRUNCATION_MARKER)) return { notChecked: 'incomplete' };
  const instructions = calls.flatMap((call) => [
    joinTextParts(parseObjectArray(call.content[Attr.systemInstructions])),
    ...['system', 'developer'].map((role) => joinTextParts(getParts(getInputMessages(call), role))),
  ]);
  const documents = [...sources, ...new Set(instructions), options.prompts ? question : ''];
  try {
    const { score, unsupported } = assessGrounding({ question, answer, documents });
    return isIncomplete && unsupported.length > 0
      ? { notChecked: 'incomplete' }
      : { score, explanation: formatExplanation(unsupported) };
  } catch (error) {
    if (error instanceof RangeError) return { notChecked: 'too_large' };
    throw error;
  }
}
