import { useSyncExternalStore } from "react";

/** A value that the views follow. */
export function watched<Value>(first: Value) {
  const listeners = new Set<() => void>();
  let value = first;
  function subscribe(listener: () => void): () => void {
    listeners.add(listener);
    return () => listeners.delete(listener);
  }
  return {
    get: () => value,
    useValue: () => useSyncExternalStore(subscribe, () => value),
    set(next: Value): void {
      value = next;
      for (const listener of listeners) listener();
    },
  };
}

/** One that outlives the page and is shared between tabs. Where storage is blocked, it lasts until a reload. */
export function stored(name: string) {
  const key = `reflexion.${name}`;
  const value = watched(quietly(() => localStorage.getItem(key)) ?? null);
  addEventListener("storage", (event) => event.key === key && value.set(event.newValue));
  return {
    ...value,
    set(next: string | null): void {
      quietly(() => (next === null ? localStorage.removeItem(key) : localStorage.setItem(key, next)));
      value.set(next);
    },
  };
}

/** What this tab remembers through a reload. Losing it costs the user only their place. */
export const inThisTab = {
  get: (name: string) => quietly(() => sessionStorage.getItem(`reflexion.${name}`)) ?? undefined,
  set: (name: string, value: string) => quietly(() => sessionStorage.setItem(`reflexion.${name}`, value)),
};

export function quietly<Result>(work: () => Result): Result | undefined {
  try {
    return work();
  } catch {
    return undefined;
  }
}
