import { KEYED_HASH } from '@spanglass/redaction';
import { Attr } from '@spanglass/semconv';
import { CaseError } from './case.ts';
import type { SourceSpan } from './source-span.ts';

const CAPTURE_HINT =
  'Reproduce the failure under `spanglass run -- <command>`, which captures content. In production, set OTEL_INSTRUMENTATION_GENAI_CAPTURE_MESSAGE_CONTENT=SPAN_ONLY.';
const HASHED_CONTENT_PATTERN = new RegExp(`"content":"(${KEYED_HASH.pattern}|\\[withheld\\])"`);

/** Throws a `CaseError` if the content of `spans` is missing, expired or hashed. */
export function requireContent(spans: readonly SourceSpan[]): void {
  const content = spans.flatMap((span) => span.content ?? []);
  const isMissingResponse = (span: SourceSpan): boolean =>
    span.kind === 'model' &&
    span.counted &&
    !span.failed &&
    span.finishReasons.length > 0 &&
    !span.content?.length;
  const isMessage = ({ name }: { name: string }): boolean =>
    name === Attr.inputMessages || name === Attr.outputMessages;
  const hasContent = content.some(
    (item) =>
      isMessage(item) || item.name === Attr.toolArguments || item.name === Attr.retrievalQuery,
  );
  if (!hasContent || spans.some(isMissingResponse)) {
    throw new CaseError(
      spans.some((span) => span.contentExpired)
        ? "A case requires the run's content, which has expired: the run is older than the store's content retention.\nRecord the failure again. `spanglass migrate --content-days` keeps content longer."
        : `A case requires the run's content, which is not stored: it was not captured or sampled.\n${CAPTURE_HINT}`,
    );
  }
  if (content.some((item) => isMessage(item) && HASHED_CONTENT_PATTERN.test(item.value)))
    throw new CaseError(
      `The run's prompts are stored as hashes, and a case needs their text. Turn content.hashPrompts off.\n${CAPTURE_HINT}`,
    );
}
