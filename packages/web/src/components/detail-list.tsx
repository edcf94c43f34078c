import { Fragment, type ReactNode } from 'react';

export type Detail = [name: string, value: ReactNode];

const omitEmptyDetails = (details: Detail[]): Detail[] => details.filter(([, value]) => value);

/** Renders name-value pairs, and omits those without a value. */
export function DetailList({ details }: { details: Detail[] }): ReactNode {
  return (
    <dl className="detail-list">
      {omitEmptyDetails(details).map(([name, value]) => (
        <Fragment key={name}>
          <dt>{name}</dt>
          <dd>{value}</dd>
        </Fragment>
      ))}
    </dl>
  );
}

export function MetricList({
  metrics,
}: {
  metrics: [name: string, value: string, note?: string][];
}): ReactNode {
  return (
    <dl className="figures card">
      {metrics.map(([name, value, note]) => (
        <div key={name}>
          <dt>{name}</dt>
          <dd>{value}</dd>
          {note && <dd className="note">{note}</dd>}
        </div>
      ))}
    </dl>
  );
}

export const renderLines = (texts: string[]): ReactNode =>
  texts.length > 0 && texts.map((text, index) => <div key={index}>{text}</div>);
