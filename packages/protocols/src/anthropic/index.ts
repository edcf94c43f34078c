export type { AnthropicIteration } from './token-counts.ts';
export {
  type FallbackBlock,
  findFallbackIteration,
  getRefusalBilling,
  readDeclinedAttempts,
} from './refusals.ts';
export { anthropicMessagesApi } from './messages.ts';
