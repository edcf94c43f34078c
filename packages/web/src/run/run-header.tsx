import type { RunView, RunDiagnosis } from '@spanglass/server/api-types';
import {
  formatQuantity,
  formatCount,
  formatDuration,
  formatTime,
} from '@spanglass/views/format-values';
import {
  describeOmissions,
  formatCallTotal,
  formatCostTotal,
  formatTokenTotal,
} from '@spanglass/views/partial-totals';
import { type ReactNode, useState } from 'react';
import { Link } from 'wouter';
import { buildUrl, useScope } from '../location.ts';
import { MetricList } from '../components/detail-list.tsx';
import { OutcomeBadge, getRunName } from '../components/run-labels.tsx';

interface Props {
  run: RunView['runs'][number];
  diagnosis: RunDiagnosis | undefined;
  /** The error of the root span, which includes the message. */
  error: string | null | undefined;
  children: ReactNode;
}

function CopyLink(): ReactNode {
  const [isCopied, setCopied] = useState(false);
  return (
    <button
      onClick={() => void navigator.clipboard.writeText(location.href).then(() => setCopied(true))}
      onBlur={() => setCopied(false)}
    >
      {isCopied ? 'Copied' : 'Copy link'}
    </button>
  );
}

function Findings({ run, diagnosis, error }: Omit<Props, 'children'>): ReactNode {
  const scope = useScope();
  const buildFindingUrl = (finding: string): string => buildUrl('/runs', { ...scope, finding });
  const finalError = error ?? run.errorSummary;
  const cause = diagnosis?.cause;
  return (
    <>
      {run.failed && (
        <p className="notice bad">
          <strong>{cause?.title ?? 'The run failed'}</strong>
          <span>{finalError && `Ended with ${finalError}`}</span>
          {cause && cause.count > 1 && (
            <Link href={buildFindingUrl(cause.id)}>
              {formatQuantity(cause.count, 'run')} with this cause
            </Link>
          )}
        </p>
      )}
      {run.partial && (
        <p className="notice warn">
          <strong>This run is partial</strong>
          <span>
            The store lacks at least {formatQuantity(run.missingSpans ?? 1, 'span')}, so calls,
            tokens and cost are lower bounds.
          </span>
        </p>
      )}
      {diagnosis?.suspicious.map(({ id, title, lines, count }) => (
        <p key={id} className="notice warn">
          <strong>{title}</strong>
          <span>{lines[0]}</span>
          {count > 1 && (
            <Link href={buildFindingUrl(id)}>{formatQuantity(count, 'run')} like this</Link>
          )}
        </p>
      ))}
    </>
  );
}

export function RunHeader({ run, diagnosis, error, children }: Props): ReactNode {
  const { service, agentVersion, feature, userId, conversationId, taskId } = run;
  const labels = {
    service,
    version: agentVersion,
    feature,
    user: userId,
    conversation: conversationId,
    task: taskId,
  };
  const formatFailureCount = (count: number): string | false =>
    count > 0 && `${formatCount(count)} failed`;
  const unexecutedTools = run.tools.filter(({ status }) =>
    ['requested', 'skipped', 'pending'].includes(status),
  );
  const toolNotes = [
    formatFailureCount(run.toolFailures),
    ...unexecutedTools.map(({ name, status }) => `${name} ${status}`),
  ];
  const latencyBreakdown = `model ${formatDuration(run.modelMs)}, tools ${formatDuration(run.toolMs)}, own ${formatDuration(run.ownMs)}`;
  const hasTokens = run.inputTokens !== null || run.outputTokens !== null;
  return (
    <>
      <header className="space-between run-header">
        <h1 className="row">
          {getRunName(run)} <OutcomeBadge run={run} />
        </h1>
        <div className="row">
          {children}
          <CopyLink />
        </div>
        <p className="row muted small">
          <span className="id">{run.runId}</span>
          <span>{formatTime(run.startedAt)}</span>
          {Object.entries(labels).map(
            ([name, value]) =>
              value && (
                <span key={name}>
                  {name} <b>{value}</b>
                </span>
              ),
          )}
        </p>
      </header>
      <Findings run={run} diagnosis={diagnosis} error={error} />
      <MetricList
        metrics={[
          [
            'Time',
            formatDuration(run.durationMs),
            run.durationMs === null ? `last seen ${formatTime(run.lastSeenAt)}` : latencyBreakdown,
          ],
          [
            'Model calls',
            formatCallTotal(run.modelCalls, run),
            formatFailureCount(run.modelErrors) || run.models.join(', '),
          ],
          ['Tool calls', formatCallTotal(run.toolCalls, run), toolNotes.filter(Boolean).join(', ')],
          [
            'Tokens',
            formatTokenTotal(
              hasTokens ? (run.inputTokens ?? 0) + (run.outputTokens ?? 0) : null,
              run,
            ),
            hasTokens ? run.tokens : describeOmissions(run),
          ],
          [
            'Cost',
            formatCostTotal({ ...run, unpricedCalls: 0 }),
            run.unpricedCalls > 0
              ? `without ${formatQuantity(run.unpricedCalls, 'unpriced call')}`
              : '',
          ],
        ]}
      />
    </>
  );
}
