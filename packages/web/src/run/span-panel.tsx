import type { SpanRow } from '@spanglass/server/api-types';
import { formatDuration } from '@spanglass/views/format-values';
import type { ReactNode } from 'react';
import { useApiQuery } from '../api.ts';
import { Content } from '../components/content.tsx';
import { DetailList, renderLines } from '../components/detail-list.tsx';
import { QueryBoundary } from '../components/states.tsx';

function Attributes({
  title,
  attributes,
}: {
  title: string;
  attributes: Record<string, string>;
}): ReactNode {
  return (
    <details className="attributes">
      <summary>{title}</summary>
      <DetailList
        details={Object.entries(attributes).toSorted(([left], [right]) =>
          left.localeCompare(right),
        )}
      />
    </details>
  );
}

export function SpanPanel({ span, isFirstBad }: { span: SpanRow; isFirstBad: boolean }): ReactNode {
  const { traceId, spanId, error } = span;
  const query = useApiQuery('span', { trace: traceId, span: spanId });
  return (
    <section className="card span-panel" aria-label="Selected step">
      <div>
        <h2 className="row">
          {span.name} {isFirstBad && <span className="badge solid">first bad step</span>}
        </h2>
        <DetailList
          details={[
            [
              'Error',
              error && (
                <span key="error" className="bad-text">
                  {error}
                </span>
              ),
            ],
            ['Time', formatDuration(span.durationMs)],
            ['Began', span.offsetMs > 0 && `${formatDuration(span.offsetMs)} into the run`],
            ['Tokens', span.tokens],
            ['Cost', span.cost],
            ['Retried', renderLines(span.retries)],
            ['Notes', renderLines([...span.warnings, ...span.details])],
          ]}
        />
        {query.data && (
          <div>
            <Attributes
              title="Attributes"
              attributes={{ ...query.data.attributes, trace_id: traceId, span_id: spanId }}
            />
            {query.data.events.map(({ name, attributes }, index) => (
              <Attributes key={index} title={`Event: ${name}`} attributes={attributes} />
            ))}
          </div>
        )}
      </div>
      <QueryBoundary query={query}>
        {({ sections, contentExpired }) => (
          <Content sections={sections} contentExpired={contentExpired} />
        )}
      </QueryBoundary>
    </section>
  );
}
