import type { StoredEvaluation } from '@spanglass/store';
import { formatTime } from '@spanglass/views/format-values';
import type { ReactNode } from 'react';

const BADGE_VARIANTS = new Map([
  ['good', 'good'],
  ['pass', 'good'],
  ['bad', 'bad'],
  ['alert', 'bad'],
  ['warn', 'warn'],
]);

const SOURCE_LABELS = new Map([
  ['user', 'from the user'],
  ['signal', "from the user's behaviour"],
  ['check', 'by a check'],
  ['model', 'by a model'],
  ['review', 'in review'],
]);

function Score({ record }: { record: StoredEvaluation }): ReactNode {
  const { evaluation, source, score, label, tool, errorType, explanation, startedAt } = record;
  const scoreText = score !== null && source !== 'review' && score.toFixed(2);
  return (
    <li>
      <span className={`badge ${BADGE_VARIANTS.get(label ?? '') ?? ''}`}>
        {[label, scoreText].filter(Boolean).join(' ') || 'no score'}
      </span>
      <div>
        <b>{evaluation}</b>{' '}
        <span className="muted">
          {[tool && `of ${tool}`, SOURCE_LABELS.get(source ?? ''), errorType && `(${errorType})`]
            .filter(Boolean)
            .join(' ')}
        </span>
        {explanation && <div className="captured-text">{explanation}</div>}
      </div>
      <span className="muted small">{formatTime(startedAt)}</span>
    </li>
  );
}

export function Scores({ evaluations }: { evaluations: StoredEvaluation[] }): ReactNode {
  return (
    evaluations.length > 0 && (
      <ul className="card scores" aria-label="Feedback and scores">
        {evaluations.map((record, index) => (
          <Score key={index} record={record} />
        ))}
      </ul>
    )
  );
}
