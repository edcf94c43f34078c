// Matches action verbs by synonym group, so `"status": "rescheduled"` supports "I've moved it".

const ACTION_PATTERNS: Record<string, RegExp> = {
  change:
    /\b(?:moved|rescheduled|rebooked|changed|updated|switched|modified)\b|更改|修改|更新|[变變]更|改[期到至为為成]/gi,
  cancel: /\b(?:cancell?ed|deleted|removed|closed)\b|取消|[删刪]除/gi,
  refund: /\b(?:refunded|reimbursed|credited)\b|退[款还還回]/gi,
  send: /\b(?:sent|emailed|forwarded|shipped|dispatched)\b|[发發寄][送出]|[发發出][货貨]/gi,
  create:
    /\b(?:booked|reserved|scheduled|created|opened|placed|added|issued|processed|confirmed)\b|建立|[创創]建|[确確][认認]/gi,
};
const ACTION_REPORT_PATTERN =
  /\b(?:I|we)(?:'ve| have)?(?: \w+ly| just| now| also)? \w+(?:ed|nt)\b|\b(?:has|have) (?:now )?been\b|^your\b.*\b(?:is|was)\b|已/i;
const FAILURE_PATTERN =
  /\b(?:error|fail(?:ed|ure)|time[d ]*out|denied|declined|rejected|unavailable|not (?:ok|success|found))\b|失[败敗]|[错錯][误誤]|逾時|超时/i;

export interface SourceActions {
  completedActions: string[];
  hasFailure: boolean;
}

const findActions = (text: string): string[] =>
  Object.keys(ACTION_PATTERNS).filter((name) => text.search(ACTION_PATTERNS[name] as RegExp) >= 0);

export function parseSourceActions(sources: string): SourceActions {
  return {
    completedActions: findActions(sources),
    hasFailure: sources === '' || FAILURE_PATTERN.test(sources),
  };
}

/**
 * Removes the reported action verbs from `statement`, and returns those that the sources
 * contradict.
 */
export function checkActions(
  statement: string,
  { completedActions, hasFailure }: SourceActions,
): { remainingText: string; contradictedVerbs: string[]; isReport: boolean } {
  const contradictedVerbs: string[] = [];
  let remainingText = statement;
  if (!ACTION_REPORT_PATTERN.test(statement) || /\bnot\b|n't|[不没沒未]/.test(statement))
    return { remainingText, contradictedVerbs, isReport: false };
  // `create` matches "confirmed", which any result may contain, so it conflicts with no action.
  const conflictingActions = completedActions.filter((name) => name !== 'create');
  for (const name of findActions(statement)) {
    const isContradicted = hasFailure || (name !== 'create' && conflictingActions.length > 0);
    remainingText = remainingText.replace(ACTION_PATTERNS[name] as RegExp, (verb) => {
      if (!completedActions.includes(name) && isContradicted) contradictedVerbs.push(verb);
      return ' ';
    });
  }
  return { remainingText, contradictedVerbs, isReport: remainingText !== statement };
}
