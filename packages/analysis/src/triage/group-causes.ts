import { groupBySize } from '../aggregation.ts';
import type { Diagnosis } from './diagnose.ts';
import type { CauseKind } from './result.ts';

export type CauseGroup = [Diagnosis, ...Diagnosis[]];

/** These kinds are grouped by error and subject. Other kinds are grouped by subject only. */
const KINDS_GROUPED_BY_ERROR: CauseKind[] = ['tool_error', 'provider_error', 'application_error'];
/** This many templates that each occur once probably contain a variable, so they form one cause. */
const MIN_UNIQUE_TEMPLATES = 4;

function getBaseKey({ kind, subject, error, loop }: Diagnosis): string {
  const detail = KINDS_GROUPED_BY_ERROR.includes(kind)
    ? error?.type
    : kind === 'limit'
      ? loop?.tool
      : undefined;
  return JSON.stringify([kind, subject, detail]);
}

const getErrorTemplate = ({ kind, error }: Diagnosis): string =>
  KINDS_GROUPED_BY_ERROR.includes(kind) ? (error?.template ?? '') : '';

/** Groups `diagnoses` by cause, under a key that is stable across triage invocations. */
export function groupCauses(diagnoses: readonly Diagnosis[]): Map<string, CauseGroup> {
  const groups = new Map<string, CauseGroup>();
  for (const [baseKey, members] of Map.groupBy(diagnoses, getBaseKey)) {
    const templateGroups = groupBySize(members, getErrorTemplate);
    const singletons = new Set(templateGroups.filter((group) => group.length === 1).flat());
    const shouldMerge = singletons.size >= MIN_UNIQUE_TEMPLATES;
    if (shouldMerge)
      groups.set(
        `${baseKey}*`,
        members.filter((diagnosis) => singletons.has(diagnosis)) as CauseGroup,
      );
    for (const group of templateGroups) {
      if (!shouldMerge || group.length > 1) groups.set(baseKey + getErrorTemplate(group[0]), group);
    }
  }
  return groups;
}
