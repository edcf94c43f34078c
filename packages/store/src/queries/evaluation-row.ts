import { type EvaluationSource, SCOPE_NAME, VERSION } from '@spanglass/core';
import { Attr, EventName } from '@spanglass/semconv';
import type { LogRow } from '../ingest-rows.ts';

/** The run or span that is evaluated. An unknown id or name is empty or null. */
export type EvaluationTarget = Record<
  'runId' | 'traceId' | 'spanId' | 'service' | 'agent' | 'version' | 'feature',
  string | null
> & { tool?: string | null };

export interface EvaluationScore {
  name: string;
  source: EvaluationSource;
  score: number;
  label: string;
  explanation?: string;
}

/** Builds the log record that `recordEvaluation()` emits, for a score from the CLI or the UI. */
export function createEvaluationRow(
  target: EvaluationTarget,
  evaluation: EvaluationScore,
  timestamp: Date,
): LogRow {
  const attributes = {
    [Attr.runId]: target.runId,
    [Attr.agentName]: target.agent,
    [Attr.agentVersion]: target.version,
    [Attr.feature]: target.feature,
    [Attr.toolName]: target.tool,
    [Attr.evaluationName]: evaluation.name,
    [Attr.evaluationSource]: evaluation.source,
    [Attr.evaluationScore]: String(evaluation.score),
    [Attr.evaluationLabel]: evaluation.label,
    [Attr.evaluationExplanation]: evaluation.explanation,
  };
  return {
    Timestamp: timestamp.toISOString(),
    TraceId: target.traceId ?? '',
    SpanId: target.spanId ?? '',
    ServiceName: target.service ?? '',
    ResourceAttributes: { 'service.name': target.service ?? '' },
    ScopeName: SCOPE_NAME,
    ScopeVersion: VERSION,
    SeverityNumber: 9,
    EventName: EventName.evaluation,
    Body: '',
    LogAttributes: Object.fromEntries(
      Object.entries(attributes).flatMap(([name, value]) => (value ? [[name, value]] : [])),
    ),
  };
}
