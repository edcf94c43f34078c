export { getParameterSchema } from './contents.ts';
export { googleEmbeddingsApi } from './embeddings.ts';
export { foldResponse } from './fold-response.ts';
export { generateContentApi, generateContentStreamApi } from './generate.ts';
export { createInteractionApi, getInteractionApi } from './interactions.ts';
