// The parts of TanStack Query through which a program's own types flow.

export interface UseQueryResult<D = any, E = any> {
  data: D;
  error: E;
}
export function useQuery<T = any, E = any, D = T, K = any>(
  options: { queryFn?: (context: any) => T | Promise<T>; select?: (data: T) => D },
  client?,
): UseQueryResult<D, E>;
