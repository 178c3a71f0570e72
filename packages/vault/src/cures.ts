import { CureSource, type KeptStep, type RunResult, type Stats } from "@reflexion/core";
import { sql } from "drizzle-orm";
import { runs } from "./schema/history.ts";
import type { Store } from "./store.ts";

/** How many failures each source cured in a run. Many steps for one failure, as at many sites, are one cure. */
export function curesIn({ outcome, partial, steps }: RunResult): Partial<Stats["cures"]> {
  const hasMended = outcome === "solved" || outcome === "suggested" || partial;
  const cures = hasMended ? steps.filter(({ failure, needsWord }) => failure && needsWord === null) : [];
  const sourceOf = ({ source, isRepeat }: KeptStep) => (source === "model" && isRepeat ? "repeat" : source);
  const counts = CureSource.options.map((source): [CureSource, number] => {
    const own = cures.filter((step) => sourceOf(step) === source);
    return [source, new Set(own.map(({ failure }) => failure?.fingerprint)).size];
  });
  return Object.fromEntries(counts.filter(([, count]) => count > 0));
}

/** Of all the runs that are still in the history. */
export function allCures({ db }: Store): Stats["cures"] {
  const sums = sql`select cure.key as source, sum(cure.value) as total
    from ${runs}, json_each(${runs.cures}) as cure group by cure.key`;
  const totals = new Map(db.all<{ source: string; total: number }>(sums).map(({ source, total }) => [source, total]));
  return Object.fromEntries(CureSource.options.map((source) => [source, totals.get(source) ?? 0])) as Stats["cures"];
}
