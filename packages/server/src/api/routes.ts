/** The query parameters that filter runs. Each matches the CLI option of the same name. */
export const SCOPE_PARAMETERS = ['since', 'until', 'agent', 'feature', 'model', 'user'] as const;

export const RUNS_PER_PAGE = 100;

/** Matches the URL paths that serve `index.html`. */
export const UI_PATH_PATTERN: RegExp = /^\/(runs(\/[^/]+)?|report|review)?\/?$/;
