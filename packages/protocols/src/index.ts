export {
  asArray,
  asCount,
  asId,
  asModel,
  asNumber,
  isObject,
  MAX_LABEL_LENGTH,
  parseArguments,
} from './coerce.ts';
export type { Endpoint } from './endpoint.ts';
export { toFinishReason } from './finish-reason.ts';
export { memoizeByString } from './memoize-by-string.ts';
export {
  type ModelApi,
  type ProtocolAttributes,
  type RequestMetadata,
  type ResponseMetadata,
  passThroughMessage,
} from './model-api.ts';
export { omitUndefined } from './omit-undefined.ts';
export { getNestedProperty, tryRead } from './safe-access.ts';
export { sumDefined, addUsage, type ModalityCounts, type Usage, getTotalUsage } from './usage.ts';
