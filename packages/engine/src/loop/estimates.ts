// A narrowed run gives only an estimate of what the whole check would say.

import { lastGain, lineageOf, type Verdict } from "@reflexion/core";
import { recheck } from "./judge.ts";
import { compared } from "./measure.ts";
import { changesOf, type Events, type Run } from "./run.ts";

export function isEstimate(verdict: Verdict): boolean {
  return verdict.kind === "failed" && verdict.narrowed === true;
}

/**
 * For a run that has stalled. A failure that no whole run has shown may come only from its test running without the
 * others, and then no edit would mend it.
 */
export async function* verifyEstimate(run: Run): Events {
  const gain = lastGain(run.state());
  if (!gain || !isEstimate(gain.verdict)) return;
  const lastWhole = lineageOf(run.state(), gain).findLast(({ verdict }) => !isEstimate(verdict)) ?? null;
  const { fresh } = compared(run, lastWhole, changesOf(run, gain), gain.verdict);
  if (fresh.length > 0) yield* recheck(run, gain);
}
