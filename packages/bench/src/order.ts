import { createHash } from "node:crypto";

/** Every `every`th item, and at most `limit` of those, after skipping `offset`. */
export function slice<Item>(items: readonly Item[], { every = 1, offset = 0, limit = items.length }): Item[] {
  return items
    .slice(offset)
    .filter((_, index) => index % every === 0)
    .slice(0, limit);
}

export function inGroups<Item>(items: readonly Item[], size: number): Item[][] {
  const length = Math.ceil(items.length / size);
  return Array.from({ length }, (_, group) => items.slice(group * size, (group + 1) * size));
}

/** An order that depends on the seed and the ids alone. */
export function shuffled<Item extends { id: string }>(items: readonly Item[], seed: number): Item[] {
  return items.toSorted((a, b) => digest(seed, a.id).localeCompare(digest(seed, b.id)));
}

export function digest(...parts: unknown[]): string {
  return createHash("sha256").update(JSON.stringify(parts)).digest("hex").slice(0, 16);
}

/** Runs at most `jobs` at a time. After a fault it starts no more, and waits for the rest before it throws. */
export async function inParallel(tasks: readonly (() => Promise<void>)[], jobs: number): Promise<void> {
  const waiting = [...tasks];
  const faults: unknown[] = [];
  const work = async () => {
    while (faults.length === 0 && waiting.length > 0)
      await waiting
        .shift()?.()
        .catch((fault) => faults.push(fault));
  };
  await Promise.all(Array.from({ length: jobs }, work));
  if (faults.length > 0) throw faults[0];
}
