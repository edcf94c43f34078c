// All view state is in the URL, so that any view can be shared as a link.
import { SCOPE_PARAMETERS } from '@spanglass/server/routes';
import { navigate, useSearch } from 'wouter/use-browser-location';

export type QueryParameters = Record<string, string | null | undefined>;

export function buildUrl(path: string, parameters: QueryParameters = {}): string {
  const search = new URLSearchParams(
    Object.entries(parameters).flatMap(([name, value]) => (value ? [[name, value]] : [])),
  );
  return search.size > 0 ? `${path}?${search.toString()}` : path;
}

export const getRunPath = (id: string): string => `/runs/${encodeURIComponent(id)}`;

export function useParameters(): QueryParameters {
  return Object.fromEntries(new URLSearchParams(useSearch()));
}

/** Returns the filter parameters, which every link preserves. */
export function useScope(): QueryParameters {
  const parameters = useParameters();
  return Object.fromEntries(
    SCOPE_PARAMETERS.flatMap((name) => (parameters[name] ? [[name, parameters[name]]] : [])),
  );
}

export function setParameters(changes: QueryParameters, options: { replace?: boolean } = {}): void {
  const currentParameters = Object.fromEntries(new URLSearchParams(location.search));
  navigate(buildUrl(location.pathname, { ...currentParameters, page: null, ...changes }), options);
}
