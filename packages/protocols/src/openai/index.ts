export type { Completion } from './chat-types.ts';
export { chatCompletionsApi, textCompletionsApi } from './chat.ts';
export { openaiEmbeddingsApi } from './embeddings.ts';
export { foldCompletion } from './fold-completion.ts';
export { fetchResponseApi, type ResponseEvent, responsesApi } from './responses.ts';
