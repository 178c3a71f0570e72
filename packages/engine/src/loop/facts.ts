import type { Attempt } from "@reflexion/core";
import { factsProbe } from "@reflexion/languages";
import { execute } from "./measure.ts";
import type { Events, Run } from "./run.ts";
import { changesOf } from "./run.ts";

/** Watching slows a check down, and a slow one would cost more than the facts are worth. */
const SLOWEST_CHECK_MS = 60_000;

/** Runs a failed attempt once more under a probe, to learn what its variables held when it failed. */
export async function* inspect(run: Run, attempt: Attempt): Events {
  const { verdict } = attempt;
  if (run.state().facts !== null || verdict.kind !== "failed" || verdict.durationMs > SLOWEST_CHECK_MS) return;
  const probe = factsProbe(verdict.failures[0]);
  if (!probe) return;

  let facts = "";
  const seconds = 5 + Math.ceil((verdict.durationMs * 4) / 1000);
  const onOutput = (output: string) => {
    facts = probe.read(output);
  };
  yield { type: "working", role: "executor", activity: "watching the failing test" };
  // The tests before it would use up the probe's time.
  const only = verdict.failures[0].test === null ? undefined : [verdict.failures[0].test];
  await execute(run, changesOf(run, attempt), {
    only,
    probe: { files: probe.files, env: probe.env, seconds, onOutput },
  });
  yield { type: "inspected", facts };
}
