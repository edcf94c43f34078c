// Converts a triage result for the web UI, with the same wording as the CLI.
import { createHash } from 'node:crypto';
import { stripVTControlCharacters } from 'node:util';
import {
  type Cause,
  formatCauseTitle,
  type Anomaly,
  ANOMALY_TITLES,
  type Triage,
} from '@spanglass/analysis';
import {
  formatCauseDetails,
  listTriageCaveats,
  formatPValue,
  explainAnomaly,
  formatLabel,
  formatPatternTitle,
} from '@spanglass/views';
import type { CauseCard, Findings, AnomalyCard, RunDiagnosis } from './api-types.ts';

const MAX_CARDS = 100;
const MAX_TITLE_LENGTH = 200;

const stripStyles = (lines: string[]): string[] => lines.map(stripVTControlCharacters);
const formatCauseLabel = (cause: Cause): string =>
  formatLabel(formatCauseTitle(cause), MAX_TITLE_LENGTH);

function toCauseCard(cause: Cause): CauseCard {
  const { id, count, examples, patterns } = cause;
  const separatelyRenderedNames = patterns.length > 0 ? ['Pattern', 'Examples'] : ['Examples'];
  return {
    id,
    count,
    examples,
    title: formatCauseLabel(cause),
    patterns: patterns.map((pattern) => ({
      title: formatPatternTitle(pattern),
      failed: pattern.failed,
      successful: pattern.good,
      pValueText: formatPValue(pattern),
      coincidesWith: pattern.coincidesWith.map(formatPatternTitle),
    })),
    details: formatCauseDetails(cause)
      .filter(([name]) => !separatelyRenderedNames.includes(name))
      .map(([name, lines]) => [name, stripStyles(lines)]),
  };
}

/** Hashes the anomaly's identity without its counts, so that links stay valid as runs are added. */
function computeAnomalyId(anomaly: Anomaly): string {
  const identity = [
    anomaly.subject,
    'failedTool' in anomaly && anomaly.failedTool,
    'target' in anomaly && anomaly.target,
    'unusual' in anomaly && anomaly.unusual,
    'better' in anomaly && [anomaly.alike, anomaly.better.tool],
    'after' in anomaly && anomaly.after.answeringModel,
  ];
  return `${anomaly.kind}-${createHash('sha256').update(JSON.stringify(identity)).digest('hex').slice(0, 8)}`;
}

const toAnomalyCard = (anomaly: Anomaly): AnomalyCard => ({
  id: computeAnomalyId(anomaly),
  count: anomaly.count,
  title: ANOMALY_TITLES[anomaly.kind],
  // The CLI aligns the columns of a drift anomaly with spaces.
  lines: stripStyles(explainAnomaly(anomaly)).map((line) =>
    line.replace(/^(before|after) +/, '$1: ').replaceAll(/ {2,}/g, ', '),
  ),
});

export function toFindings(triage: Triage): Findings {
  return {
    ...triage,
    causes: triage.causes.slice(0, MAX_CARDS).map(toCauseCard),
    causeCount: triage.causes.length,
    suspicious: triage.suspicious.slice(0, MAX_CARDS).map(toAnomalyCard),
    notes: listTriageCaveats(triage),
  };
}

/** Finds the cause or anomaly with `id`. Its `runIds` are sorted oldest first. */
export function getFindingById(
  { causes, suspicious }: Triage,
  id: string,
): { title: string; runIds: string[] } | undefined {
  const cause = causes.find((candidate) => candidate.id === id);
  if (cause) return { title: formatCauseLabel(cause), runIds: cause.runIds };
  const anomaly = suspicious.find((candidate) => computeAnomalyId(candidate) === id);
  return (
    anomaly && {
      title: `${ANOMALY_TITLES[anomaly.kind]}: ${formatLabel(anomaly.subject)}`,
      runIds: anomaly.runIds,
    }
  );
}

export function diagnoseRun(runId: string, { causes, suspicious }: Triage): RunDiagnosis {
  const cause = causes.find(({ runIds }) => runIds.includes(runId));
  return {
    cause: cause ? { id: cause.id, title: formatCauseLabel(cause), count: cause.count } : null,
    firstBadSpanId: cause?.spanIds[cause.runIds.indexOf(runId)] ?? null,
    suspicious: suspicious.filter(({ runIds }) => runIds.includes(runId)).map(toAnomalyCard),
  };
}
