import { failuresOf, type Verdict } from "@reflexion/core";
import { applyPatch, structuredPatch } from "diff";
import type { Search } from "./steps.ts";
import { failureKey, type Trial } from "./trial.ts";

/** Takes back each edit that showed no effect when it was made, unless the check turns out to need it. */
export async function withoutIdleSteps(trial: Trial, { check }: Pick<Search, "check">): Promise<Trial> {
  let kept = trial;
  for (const step of trial.idle.toReversed()) {
    const { file, text } = step.replay;
    const reverse = structuredPatch(file, file, text, step.undo, "", "", { context: 1 });
    const reverted = applyPatch(kept.changes[file] ?? text, reverse, { fuzzFactor: 2 });
    if (reverted === false) continue;
    const changes = { ...kept.changes, [file]: reverted };
    const verdict = await check(changes);
    if (outline(verdict) !== outline(kept.verdict)) continue;
    kept = { ...kept, changes, verdict, steps: kept.steps.filter((other) => other !== step) };
  }
  return kept;
}

function outline(verdict: Verdict): string {
  return [verdict.kind, ...failuresOf(verdict).map(failureKey)].join("\n");
}
