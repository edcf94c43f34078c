import type { CauseCard, PatternCard } from '@spanglass/server/api-types';
import { formatCount, formatPercent } from '@spanglass/views/format-values';
import type { ReactNode } from 'react';
import { Link } from 'wouter';
import { buildUrl, getRunPath, useScope } from '../location.ts';
import { type Detail, DetailList, renderLines } from '../components/detail-list.tsx';
import { formatShortId } from '../components/run-labels.tsx';

function RatioMeter({
  name,
  fraction,
  variant,
}: {
  name: string;
  fraction: PatternCard['successful'];
  variant: string;
}): ReactNode {
  return (
    <>
      <span className="muted">{name}</span>
      <span className={`meter ${variant}`}>
        <span style={{ width: `${(100 * fraction.count) / fraction.of}%` }} />
      </span>
      <span className="numeric">
        {formatCount(fraction.count)} of {formatCount(fraction.of)}
      </span>
    </>
  );
}

function Pattern({ pattern }: { pattern: PatternCard }): ReactNode {
  return (
    <div className="pattern">
      <div>
        <strong>{pattern.title}</strong>
        <div className="muted small">Sets these runs apart, {pattern.pValueText}</div>
        <div className="muted small">
          {renderLines(pattern.coincidesWith.map((title) => `Coincides with: ${title}`))}
        </div>
      </div>
      <div className="pattern-ratios small">
        <RatioMeter name="These runs" fraction={pattern.failed} variant="bad" />
        <RatioMeter name="Good runs" fraction={pattern.successful} variant="good" />
      </div>
    </div>
  );
}

export function Cause({ cause, failed }: { cause: CauseCard; failed: number }): ReactNode {
  const scope = useScope();
  const examples = cause.examples.map(({ runId, goodRunId }) => (
    <Link
      key={runId}
      className="id"
      href={buildUrl(getRunPath(runId), { ...scope, beside: goodRunId })}
    >
      {formatShortId(runId)}
    </Link>
  ));
  return (
    <article className="card cause">
      <span className="count bad">{formatCount(cause.count)}</span>
      <div className="space-between">
        <h2>
          <Link data-list-item href={buildUrl('/runs', { ...scope, finding: cause.id })}>
            {cause.title}
          </Link>
        </h2>
        <span className="muted small nowrap">
          {formatPercent(cause.count / failed)} of failures
        </span>
      </div>
      {cause.patterns.map((pattern) => (
        <Pattern key={pattern.title} pattern={pattern} />
      ))}
      <DetailList
        details={[
          ...cause.details.map(([name, texts]): Detail => [name, renderLines(texts)]),
          [
            'Examples',
            <span key="examples" className="row">
              {examples}
            </span>,
          ],
        ]}
      />
    </article>
  );
}
