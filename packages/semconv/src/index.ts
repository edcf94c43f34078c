export {
  Attr,
  CONTENT_ATTRIBUTES,
  IDENTITY_ATTRIBUTES,
  RAW_ATTRIBUTES,
  UNMASKED_ATTRIBUTES,
} from './attribute-names.ts';
export { EventName } from './event-names.ts';
export {
  type Message,
  type Modality,
  type Part,
  resolveMessageRole,
  type ToolDefinition,
} from './messages.ts';
export { Metric, type MetricDefinition, TOKEN_MARKS } from './metric-names.ts';
export {
  isThirdPartyContentKey,
  THIRD_PARTY_CONTENT_KEY_PATTERN,
  THIRD_PARTY_CONTENT_PREFIX,
} from './third-party-content-keys.ts';
export {
  EVENT_NAME_ATTRIBUTE,
  LEGACY_AGENT_OPERATIONS,
  LEGACY_OPERATION_ATTRIBUTE,
  AI_SDK_MODEL_OPERATIONS,
  ATTRIBUTE_ALIASES,
  USER_ID_ALIASES,
} from './third-party-names.ts';
export {
  AGENT_OPERATIONS,
  FAILED_OUTCOMES,
  type GuardrailDecision,
  MODEL_OPERATIONS,
  type RunOutcome,
  type ToolStatus,
} from './outcomes.ts';
