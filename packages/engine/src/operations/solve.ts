import { Problem, type RunResult, stateOf } from "@reflexion/core";
import type { Context } from "../context.ts";
import type { FixOptions } from "../jobs/fix-options.ts";
import type { RunOptions } from "../jobs/program-options.ts";
import { vaultOf } from "../memory/vault.ts";
import { loadOrder } from "../runs/order.ts";
import { type ResumeOptions, resumedOrder } from "../runs/resumption.ts";
import { solve } from "../runs/solve.ts";
import { findRun } from "./history.ts";

/** Writes a program, and corrects it until its check passes. */
export function run(context: Context, options: RunOptions): Promise<RunResult> {
  return solve(context, { kind: "run", cwd: context.cwd, options });
}

/** Makes a failing command pass. It works on a copy, and writes back only a confirmed pass. */
export function fix(context: Context, options: FixOptions): Promise<RunResult> {
  return solve(context, { kind: "fix", cwd: context.cwd, options });
}

/** Continues a run that stopped or was killed, from its best candidate, with these options changed. */
export async function resume(context: Context, reference: string, changes: ResumeOptions = {}): Promise<RunResult> {
  const { id, outcome } = await findRun(context, reference);
  const refuse = (message: string, hint: string) =>
    new Problem("usage", "not-resumable", `Run ${id} ${message}.`, hint);
  if (outcome === "running") throw refuse("is still running", `Watch it: reflexion runs show ${id}`);
  if (outcome === "solved" || outcome === "suggested" || outcome === "already-passing")
    throw refuse("has passed", `See it: reflexion runs show ${id}`);
  const order = loadOrder(context, id);
  if (!order) throw refuse("no longer has the files that it needs to go on", "Start a new run.");

  const earlier = stateOf(vaultOf(context).runs.journal(id));
  if (earlier.applied) throw refuse("has been written back", "Start a new run, from the files as they are now.");
  return solve(context, resumedOrder(order, earlier, changes), earlier);
}
