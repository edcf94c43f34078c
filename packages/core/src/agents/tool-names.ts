// Tool names are exported even with content capture off, but a model can request any name. A name
// that is in no tool definition and not in the application's code is model output.
import { tryRead } from '@spanglass/protocols';
import type { ToolDefinition } from '@spanglass/semconv';
import { type Failure, getErrorMessage } from '../runtime/failure.ts';
import { recordObservedText } from '../runtime/observed-text.ts';
import { getSharedState } from '../runtime/shared-state.ts';
import { asLabel } from '../runtime/attribute-values.ts';

/** Exported in place of a tool name that was not offered. */
export const UNKNOWN_TOOL_NAME = '_UNKNOWN';

const MAX_NAME_COUNT = 10_000;
/** The tool names that providers accept. */
const VALID_NAME = /^[\w.:/-]{1,128}$/;
/** With such a tool, a request does not list every name that the model may use. */
const DYNAMIC_TOOL_TYPE = /tool_?search|namespace|toolset/i;

const toolNames = getSharedState('tool-names', () => ({
  declared: new Set<string>(),
  unknown: new Set<string>(),
}));

function addName(set: Set<string>, name: string): void {
  if (set.add(name).size > MAX_NAME_COUNT) set.delete(set.values().next().value!);
}

/** Records that a tool definition has this name. */
export function declareToolName(name: unknown): void {
  const label = asLabel(name);
  if (!label) return;
  toolNames.unknown.delete(label);
  addName(toolNames.declared, label);
}

/** Records a name from the application's code, unless that code took it from the model's request. */
export function recordApplicationToolName(name: unknown): void {
  const label = asLabel(name);
  if (label && !toolNames.unknown.has(label)) addName(toolNames.declared, label);
}

/** Records that no tool has this name. A declared name is not affected. */
export function markToolNameUnknown(name: unknown): void {
  const label = asLabel(name);
  if (!label || toolNames.declared.has(label)) return;
  addName(toolNames.unknown, label);
  // Other libraries put the name on their own tool spans.
  recordObservedText(name, true);
}

/** A built-in tool's call is named after its type: `computer` for `computer_use_preview`. */
const definesToolName = ({ type, name: definedName }: ToolDefinition, name: string): boolean =>
  definedName === name || (type !== 'function' && type?.includes(name.replace(/_call$/, '')));

/** Compares the `name` that a model requested with the definitions that its request offered. */
export function checkRequestedToolName(
  name: unknown,
  getOfferedTools: () => ToolDefinition[],
): void {
  if (typeof name !== 'string' || toolNames.declared.has(asLabel(name) ?? '')) return;
  const definedName = getOfferedTools();
  if (definedName.some((definition) => definesToolName(definition, name)))
    return declareToolName(name);
  // A request without tools can refer to definitions that the provider stores.
  const allowsUnlistedNames =
    definedName.length === 0 || definedName.some(({ type }) => DYNAMIC_TOOL_TYPE.test(type));
  if (!allowsUnlistedNames || !VALID_NAME.test(name)) markToolNameUnknown(name);
}

const UNKNOWN_TOOL_MESSAGE =
  /\b(unknown|unavailable|no such|unrecognized) (tool|prompt)\b|\b(tool|prompt):? ["'`]?\0?["'`]? ?(was |is )?(not (found|registered|available)|does not exist)/i;

/** Whether the error message `message` says that no tool or MCP prompt has this `name`. */
export const isUnknownToolMessage = (message: string, name: string): boolean =>
  UNKNOWN_TOOL_MESSAGE.test(message.slice(0, 1000).replaceAll(name, '\0'));

/** Whether a call of `name` failed because nothing has that name. */
export const isUnknownToolFailure = ({ error }: Failure, name: string): boolean =>
  !VALID_NAME.test(name) || isUnknownToolMessage(tryRead(() => getErrorMessage(error)) ?? '', name);

/** The name to put on spans, run totals and metrics for the redacted name `label`. */
export const getExportedToolName = (label: string): string =>
  toolNames.unknown.has(label) ? UNKNOWN_TOOL_NAME : label;
