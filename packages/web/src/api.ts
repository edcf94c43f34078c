import type { ApiResponses } from '@spanglass/server/api-types';
import { QueryClient, useQuery, type UseQueryResult } from '@tanstack/react-query';
import { buildUrl, type QueryParameters } from './location.ts';

export const queryClient: QueryClient = new QueryClient({
  defaultOptions: {
    // The server is local, so requests must not pause when the browser reports being offline.
    queries: { retry: false, staleTime: Infinity, networkMode: 'always' },
    mutations: { networkMode: 'always' },
  },
});

export async function fetchApi<ResponseBody>(
  name: string,
  parameters: QueryParameters = {},
  method: string = 'GET',
): Promise<ResponseBody> {
  const response = await fetch(buildUrl(`/api/${name}`, parameters), { method }).catch(() => {
    throw new Error('spanglass dev is not responding. Is it still running?');
  });
  const body = await response.json();
  if (!response.ok) throw new Error(body.error);
  return body;
}

interface ApiQueryOptions {
  enabled?: boolean;
  /** Whether the query refetches when the store changes. Defaults to true. */
  live?: boolean;
}

export function useApiQuery<Name extends keyof ApiResponses>(
  name: Name,
  parameters: QueryParameters = {},
  { enabled = true, live = true }: ApiQueryOptions = {},
): UseQueryResult<ApiResponses[Name]> {
  return useQuery({
    queryKey: [name, parameters],
    queryFn: () => fetchApi<ApiResponses[Name]>(name, parameters),
    enabled,
    meta: { live },
    ...(!live && { gcTime: 0 }),
  });
}
