import {
  findSuccessfulRun,
  listFilterChoices,
  listRuns,
  readEvaluations,
  readReviewQueue,
  readRun,
  readSpanDetail,
  reportRuns,
  type Statements,
  type StoreOptions,
  excludeEvaluatorRuns,
} from '@spanglass/store';
import { readConfiguredBudgets } from '../parameters/configured-budgets.ts';
import { createNameListParser } from '../parameters/parse-name-list.ts';
import { OUTCOMES } from '../parameters/run-filter.ts';
import { createIntegerParser } from '../parameters/parse-integer.ts';
import { toContentSections } from './content-sections.ts';
import type { ApiResponses, RunPage, RunDiagnosis } from './api-types.ts';
import { getFindingById, toFindings, diagnoseRun } from './findings.ts';
import {
  getOptionalParameter,
  getRequiredParameter,
  parseRunParameters,
  parseScopeFilter,
} from './query-parameters.ts';
import { RUNS_PER_PAGE, SCOPE_PARAMETERS } from './routes.ts';
import { toReportView } from './report-view.ts';
import { parseMark, readReviewItem } from './review.ts';
import { toRunRow, toRunView } from './run-view.ts';
import { createSetupCommands } from './setup-commands.ts';
import { createTriageCache, readStatus } from './triage-cache.ts';

type ApiHandlers = {
  [Name in keyof ApiResponses]: (query: URLSearchParams) => Promise<ApiResponses[Name]>;
};

const MAX_PAGES = 2500;
const HOUR_MS = 3_600_000;

export function createApiHandlers(store: Statements, storeOptions: StoreOptions): ApiHandlers {
  const getCachedTriage = createTriageCache(store);
  const getTriage = (query: URLSearchParams): ReturnType<typeof getCachedTriage> =>
    getCachedTriage(
      JSON.stringify(SCOPE_PARAMETERS.map((name) => query.get(name))),
      parseScopeFilter(query, storeOptions),
    );

  async function readRunPage(query: URLSearchParams): Promise<RunPage> {
    const offset =
      ((getOptionalParameter(query, 'page', createIntegerParser(MAX_PAGES)) ?? 1) - 1) *
      RUNS_PER_PAGE;
    const findingId = query.get('finding');
    const finding = findingId ? getFindingById(await getTriage(query), findingId) : undefined;
    const runIds = finding?.runIds.toReversed().slice(offset, offset + RUNS_PER_PAGE + 1) ?? [];
    const filter = {
      ...parseScopeFilter(query, storeOptions),
      failed: query.has('failed') || undefined,
      outcomes: getOptionalParameter(query, 'outcome', createNameListParser(OUTCOMES)),
    };
    const result = findingId
      ? await listRuns(store, { runIds }, RUNS_PER_PAGE + 1)
      : await listRuns(store, excludeEvaluatorRuns(filter), RUNS_PER_PAGE + 1, offset);
    return {
      runs: result.slice(0, RUNS_PER_PAGE).map(toRunRow),
      hasMore: result.length > RUNS_PER_PAGE,
      finding: finding?.title ?? null,
    };
  }

  /** Uses the triage for the URL's filters or, if that lacks the failed run, a ±12-hour window. */
  async function readRunDiagnosis(query: URLSearchParams): Promise<RunDiagnosis> {
    const { runId, startedAt } = parseRunParameters(query);
    const result = diagnoseRun(runId, await getTriage(query));
    if (result.cause || !query.has('failed')) return result;
    const [since, until] = [-12, 12].map(
      (hours) => new Date(Date.parse(startedAt) + hours * HOUR_MS),
    );
    return diagnoseRun(runId, await getCachedTriage(startedAt, { since, until }));
  }

  return {
    setup: async () => createSetupCommands(storeOptions),
    status: () => readStatus(store),
    choices: () => listFilterChoices(store),
    findings: async (query) => toFindings(await getTriage(query)),
    runs: readRunPage,
    async run(query) {
      const result = await readRun(store, getRequiredParameter(query, 'id'));
      return {
        ...toRunView(result.runs, result.spans),
        evaluations: await readEvaluations(store, result.runs),
      };
    },
    async span(query) {
      const { content, ...detail } = await readSpanDetail(
        store,
        getRequiredParameter(query, 'trace'),
        getRequiredParameter(query, 'span'),
      );
      return { ...detail, sections: toContentSections(content) };
    },
    verdict: readRunDiagnosis,
    report: async (query) =>
      toReportView(
        await reportRuns(
          store,
          parseScopeFilter(query, storeOptions),
          readConfiguredBudgets(storeOptions),
        ),
      ),
    review: (query) =>
      readReviewQueue(
        store,
        parseScopeFilter(query, storeOptions),
        getOptionalParameter(query, 'mark', parseMark),
      ),
    'review-item': (query) => readReviewItem(store, query),
    'good-run': async (query) => ({
      runId: (await findSuccessfulRun(store, parseRunParameters(query)))?.runId ?? null,
    }),
  };
}
