import { join } from "node:path";
import type { Stats } from "@reflexion/core";
import { allCures } from "./cures.ts";
import { leftOut, type RunGroup, runGroups, totals } from "./stats.ts";
import type { Store } from "./store.ts";

const POOR_FIX_RATE = 0.5;

/** Of the runs that are still in the history. */
export function report(store: Store, promptFolder: string): Stats {
  const groups = runGroups(store);
  const solved = groups.filter(({ isSolved }) => isSolved);
  const categories = split(groups, ({ category }) => category).flatMap(([category, its]) =>
    category ? [{ category, ...tally(its), ...flagFor(its, promptFolder) }] : [],
  );
  return {
    version: 1,
    ...totals(store),
    ...tally(groups),
    withoutModel: runsIn(solved.filter(({ usedModel }) => !usedModel)),
    cures: allCures(store),
    leftOut: leftOut(store),
    categories: categories.sort((a, b) => b.runs - a.runs),
    days: split(groups, ({ day }) => day).map(([day, its]) => ({ day, ...tally(its) })),
    attempts: split(solved, ({ attempts }) => attempts)
      .map(([attempts, its]) => ({ attempts, runs: runsIn(its) }))
      .sort((a, b) => a.attempts - b.attempts),
  };
}

function tally(groups: readonly RunGroup[]) {
  const runs = runsIn(groups);
  const solvedOnes = groups.filter(({ isSolved }) => isSolved);
  const solved = runsIn(solvedOnes);
  const by = (solver: RunGroup["solvedBy"]) => runsIn(solvedOnes.filter(({ solvedBy }) => solvedBy === solver));
  const suggested = runsIn(groups.filter(({ isSuggested }) => isSuggested));
  const fixRate = runs > 0 ? solved / runs : null;
  return { runs, solved, replayed: by("replay"), derived: by("derived"), suggested, fixRate };
}

function flagFor(groups: readonly RunGroup[], promptFolder: string): { flagged: boolean; prompt: string | null } {
  if ((tally(groups).fixRate ?? 1) >= POOR_FIX_RATE) return { flagged: false, prompt: null };
  const byPrompt = split(
    groups.filter(({ isSolved }) => !isSolved),
    lastPromptOf,
  );
  const [[prompt] = []] = byPrompt.sort(([, a], [, b]) => runsIn(b) - runsIn(a));
  return { flagged: true, prompt: prompt ? join(promptFolder, prompt) : null };
}

/** What a run that failed was last acting on: after a first attempt, that is the reflector's diagnosis. */
function lastPromptOf({ kind, attempts }: RunGroup): string {
  if (attempts > 1) return "reflect.md";
  return kind === "run" ? "write.md" : "repair.md";
}

function split<Key>(groups: readonly RunGroup[], keyOf: (group: RunGroup) => Key): [Key, RunGroup[]][] {
  const parts = new Map<Key, RunGroup[]>();
  for (const group of groups) {
    const part = parts.get(keyOf(group)) ?? [];
    part.push(group);
    parts.set(keyOf(group), part);
  }
  return [...parts];
}

function runsIn(groups: readonly RunGroup[]): number {
  return groups.reduce((sum, { runs }) => sum + runs, 0);
}
