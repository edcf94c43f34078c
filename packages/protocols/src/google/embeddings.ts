import type { EmbedContentResponse } from '@google/genai';
import { Attr } from '@spanglass/semconv';
import type { ModelApi } from '../model-api.ts';
import { sumDefined } from '../usage.ts';
import { asArray, asCount } from '../coerce.ts';
import { toContents, toMessage } from './contents.ts';
import { normalizeModelName } from './generate.ts';
import { readUsage } from './usage.ts';

/** For some Vertex models, the SDK moves the input from `contents` to another field. */
interface EmbedRequest {
  model?: string;
  contents?: unknown;
  content?: unknown;
  batchContents?: unknown;
}

export const googleEmbeddingsApi: ModelApi<EmbedRequest, EmbedContentResponse> = {
  operation: 'embeddings',
  readRequest: ({ model }) => ({ model: normalizeModelName(model), fullModelName: model }),
  // Each array item is embedded separately.
  getInputItems: ({ contents, content, batchContents }) =>
    [contents ?? content ?? batchContents].flat().flatMap(toContents),
  toMessage,
  readResponse(response) {
    const vectors = asArray(response.embeddings);
    const input = vectors.reduce<number | undefined>(
      (sum, vector) => sumDefined(sum, asCount(vector?.statistics?.tokenCount)),
      undefined,
    );
    return {
      usage:
        readUsage(response.usageMetadata, false) ?? (input === undefined ? undefined : { input }),
      attributes: { [Attr.embeddingDimensions]: asCount(vectors[0]?.values?.length) },
    };
  },
};
