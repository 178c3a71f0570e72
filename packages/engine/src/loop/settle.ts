import { failuresOf, type KeptStep, keptSteps, lastGain, lineageOf, standingVerdict } from "@reflexion/core";
import { assertsSomething, isProvenCured, losesATest } from "@reflexion/evaluator";
import { whyHeld } from "@reflexion/reflector";
import { isEstimate } from "./estimates.ts";
import { recheck } from "./judge.ts";
import { compared } from "./measure.ts";
import { changesOf, type Events, filesAt, type Run } from "./run.ts";

/**
 * For a project whose check still fails: makes the best candidate the latest that the whole check shows to have mended
 * something and broken no passing test. Returns whether there is one.
 */
export async function* salvage(run: Run, { mayExecute }: { mayExecute: boolean }): Events<boolean> {
  const { baseline } = run.state();
  if (baseline?.kind !== "failed" || run.job.target) return false;
  for (const gain of lineageOf(run.state(), lastGain(run.state()))
    .filter(({ improved }) => improved)
    .reverse()) {
    if (isEstimate(gain.verdict) && mayExecute) yield* recheck(run, gain);
    const { verdict } = run.state().attempts.find(({ candidate }) => candidate.id === gain.candidate.id) ?? gain;
    if (isEstimate(verdict) || losesATest(baseline, verdict)) continue;
    if (compared(run, null, changesOf(run, gain), verdict).progress === "same") continue;
    yield { type: "salvaged", candidateId: gain.candidate.id };
    return true;
  }
  return false;
}

/** Says which steps of the best candidate need a person's word. Returns whether any does. */
export async function* hold(run: Run): Events<boolean> {
  const state = run.state();
  const verdict = standingVerdict(state);
  const scene = { scripts: run.job.named, workspace: filesAt(run, state.best).workspace };
  const reasons = keptSteps(state).map((step) => {
    const isAsserted = () =>
      verdict?.kind === "passed" ? assertsSomething(verdict, step.failure, scene) : isProvenStep(run, step);
    return whyHeld(step, { acceptGuesses: run.acceptsGuesses, isAsserted });
  });
  const isHeld = reasons.some((reason) => reason !== null);
  if (isHeld || state.holds.length > 0) yield { type: "held", reasons };
  return isHeld;
}

/** While the check fails, only a test that has passed since vouches for a step. */
function isProvenStep({ state }: Run, { failure }: KeptStep): boolean {
  const { attempts, baseline } = state();
  const now = standingVerdict(state());
  const then = [baseline, ...attempts.map(({ verdict }) => verdict)].find((verdict) =>
    failuresOf(verdict).some(({ fingerprint }) => fingerprint === failure?.fingerprint),
  );
  return Boolean(failure && then && now && isProvenCured(failure, then, now));
}
