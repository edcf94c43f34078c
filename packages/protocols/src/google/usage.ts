import { sumDefined, type ModalityCounts, type Usage } from '../usage.ts';
import { asArray, asCount } from '../coerce.ts';

type ModalityBreakdown = { modality?: string | number; tokenCount?: number; tokens?: number }[];

/**
 * The token counts of `generateContent`. The Interactions API uses other names for the same counts.
 */
export interface WireUsage {
  promptTokenCount?: number;
  toolUsePromptTokenCount?: number;
  cachedContentTokenCount?: number;
  candidatesTokenCount?: number;
  thoughtsTokenCount?: number;
  totalTokenCount?: number;
  promptTokensDetails?: ModalityBreakdown;
  toolUsePromptTokensDetails?: ModalityBreakdown;
  cacheTokensDetails?: ModalityBreakdown;
  candidatesTokensDetails?: ModalityBreakdown;
  serviceTier?: string;
  trafficType?: string | number;
}

// Vertex sends enums as integers if the request selects that encoding.
const MODALITIES = [undefined, 'text', 'image', 'video', 'audio'] as const;
const TRAFFIC_TYPES = [undefined, 'on_demand', 'provisioned_throughput'];

function sumByModality(
  ...breakdowns: (ModalityBreakdown | undefined)[]
): ModalityCounts | undefined {
  let counts: ModalityCounts | undefined;
  for (const breakdown of breakdowns) {
    for (const entry of asArray(breakdown)) {
      const modalityName =
        typeof entry?.modality === 'string' ? entry.modality.toLowerCase() : undefined;
      const modality = MODALITIES.find((name, enumValue) =>
        modalityName ? name === modalityName : enumValue === entry?.modality,
      );
      if (!modality) continue;
      counts ??= {};
      counts[modality] = sumDefined(counts[modality], asCount(entry.tokenCount ?? entry.tokens));
    }
  }
  return counts;
}

/**
 * `isFinal` is false for the intermediate counts of a stream, whose output count is then omitted.
 */
export function readUsage(wireUsage: WireUsage | undefined, isFinal: boolean): Usage | undefined {
  if (!wireUsage) return undefined;
  const promptTokens = asCount(wireUsage.promptTokenCount);
  const input =
    promptTokens === undefined
      ? undefined
      : promptTokens + (asCount(wireUsage.toolUsePromptTokenCount) ?? 0);
  const usage: Usage = {
    input,
    cacheRead: asCount(wireUsage.cachedContentTokenCount),
    inputByModality: sumByModality(
      wireUsage.promptTokensDetails,
      wireUsage.toolUsePromptTokensDetails,
    ),
    cacheReadByModality: sumByModality(wireUsage.cacheTokensDetails),
  };
  if (isFinal) {
    usage.reasoning = asCount(wireUsage.thoughtsTokenCount);
    usage.output = sumDefined(asCount(wireUsage.candidatesTokenCount), usage.reasoning);
    // The API omits zero counts. Only `totalTokenCount` distinguishes zero from unknown.
    if (input !== undefined && wireUsage.totalTokenCount === input) usage.output ??= 0;
    usage.outputByModality = sumByModality(wireUsage.candidatesTokensDetails);
  }
  return input === undefined && usage.output === undefined ? undefined : usage;
}

export function getServiceTier({ serviceTier, trafficType }: WireUsage = {}): string | undefined {
  const traffic =
    typeof trafficType === 'number'
      ? (TRAFFIC_TYPES[trafficType] ?? (trafficType ? String(trafficType) : undefined))
      : trafficType;
  const tier = (serviceTier ?? traffic)?.toLowerCase().replace(/^on_demand_/, '');
  return tier?.endsWith('unspecified') ? undefined : tier;
}

/** Before Gemini 3, a grounded prompt is billed as one search, regardless of `queryCount`. */
export const countBilledSearches = (model: unknown, queryCount: number): number =>
  /gemini-[12]\b/.test(String(model)) ? Math.min(queryCount, 1) : queryCount;
