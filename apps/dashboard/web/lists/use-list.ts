import { useEffect } from "react";
import { useSearchParams } from "wouter";
import { useResource } from "../api/use-resource.ts";
import { noteListAddress } from "../shell/place.ts";

export const PAGE_SIZE = 50;
/** How far ahead of the page a search counts. Counting every match of a common word would take longer than finding them. */
const COUNT_AHEAD = 1000;

export type ListState = Omit<ReturnType<typeof useList>, "resource">;

/** A list whose search, filters and page live in the address, under the API's own names. */
export function useList<Answer>(path: string, refreshMs?: number) {
  const [params, setParams] = useSearchParams();
  const offset = Number(params.get("offset")) || 0;
  const query = new URLSearchParams(params);
  query.set("limit", String(PAGE_SIZE));
  if (params.has("q") || params.has("trust")) query.set("countUpTo", String(offset + COUNT_AHEAD));
  useEffect(() => noteListAddress(path, params), [path, params]);

  return {
    resource: useResource<Answer>(`${path}?${query}`, refreshMs),
    offset,
    isNarrowed: params.size > 0,
    valueOf: (name: string) => params.get(name) ?? "",
    clear: () => setParams({}),
    /** Any change but of the page itself goes back to the first page. */
    set(name: string, value: string, options?: { replace: boolean }): void {
      const next = new URLSearchParams(location.search);
      next.delete("offset");
      if (value) next.set(name, value);
      else next.delete(name);
      setParams(next, options);
    },
  };
}
