import { QueryCache, QueryClient, useInfiniteQuery, useQuery } from '@tanstack/react-query';
import { call, isRefusal, urlOf, type Args, type RouteName } from './call.ts';

const REFRESH_MS = 3000;

export const queries: QueryClient = new QueryClient({
  defaultOptions: {
    // The hub is often on the office's own network, where "offline" says nothing about it.
    queries: { retry: false, networkMode: 'always', refetchOnReconnect: false },
    mutations: { networkMode: 'always' },
  },
  queryCache: new QueryCache({
    onError(error) {
      if (isRefusal(error, 401)) void queries.invalidateQueries({ queryKey: ['GET /session'] });
    },
  }),
});

/** After a change, whatever is on the screen is asked for again. */
export const refresh = () => queries.invalidateQueries();

interface Options {
  /** Whether to ask again every few seconds while the page is visible. */
  live?: boolean;
  enabled?: boolean;
  /** Asks again when this changes, and shows the old answer meanwhile. */
  version?: unknown;
}

function optionsFor(name: RouteName, url: string, { live = true, enabled, version }: Options) {
  return {
    queryKey: [name, url, version],
    enabled,
    refetchOnWindowFocus: live,
    refetchInterval: live && REFRESH_MS,
    placeholderData: <Data>(old: Data, from?: { queryKey: readonly unknown[] }) =>
      from?.queryKey[1] === url ? old : undefined,
  };
}

export function useAnswer<Name extends RouteName>(
  name: Name,
  args: Args = {},
  options: Options = {},
) {
  return useQuery({
    ...optionsFor(name, urlOf(name, args), options),
    queryFn: () => call(name, args),
  });
}

/** A list that comes a page at a time. */
export function usePages<Name extends RouteName>(
  name: Name,
  filters: Args['query'] = {},
  options: Options = {},
) {
  const query = { ...filters, limit: 50 };
  return useInfiniteQuery({
    ...optionsFor(name, urlOf(name, { query }), options),
    queryFn: ({ pageParam }) => call(name, { query: { ...query, cursor: pageParam } }),
    initialPageParam: '',
    getNextPageParam: (page) => (page as { next_cursor?: string }).next_cursor || undefined,
  });
}
