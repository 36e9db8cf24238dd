import type { ChangeEvent } from 'react';
import { useSearchParams } from 'wouter';

/** A list's filters live in the address, so that links and the back button keep them. */
export function useFilters() {
  const [params, setParams] = useSearchParams();
  const get = (name: string) => params.get(name) ?? '';

  function set(changes: Record<string, string>) {
    const all = Object.entries({ ...Object.fromEntries(params), ...changes });
    setParams(
      all.filter(([, value]) => value !== ''),
      { replace: true },
    );
  }

  const inputProps = (name: string) => ({
    value: get(name),
    onChange: (event: ChangeEvent<{ value: string }>) => set({ [name]: event.target.value }),
  });
  return { get, set, inputProps, any: params.size > 0 };
}
