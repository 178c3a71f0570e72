import { useSyncExternalStore } from "react";

/** A value that outlives the page and is shared between tabs. Where storage is blocked, it lasts until a reload. */
export function stored(name: string) {
  const key = `reflexion.${name}`;
  const listeners = new Set<() => void>();
  let value = quietly(() => localStorage.getItem(key)) ?? null;

  function publish(next: string | null): void {
    value = next;
    for (const listener of listeners) listener();
  }
  function subscribe(listener: () => void): () => void {
    listeners.add(listener);
    return () => listeners.delete(listener);
  }
  addEventListener("storage", (event) => event.key === key && publish(event.newValue));

  return {
    get: () => value,
    useValue: () => useSyncExternalStore(subscribe, () => value),
    set(next: string | null): void {
      quietly(() => (next === null ? localStorage.removeItem(key) : localStorage.setItem(key, next)));
      publish(next);
    },
  };
}

function quietly<Result>(work: () => Result): Result | undefined {
  try {
    return work();
  } catch {
    return undefined;
  }
}
