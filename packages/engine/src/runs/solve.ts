import {
  asProblem,
  type EventOf,
  errorMessage,
  Problem,
  type RunResult,
  type RunState,
  resultOf,
} from "@reflexion/core";
import { patchOf, runStore, writeBacks } from "@reflexion/executor";
import type { Context } from "../context.ts";
import type { JobRequest } from "../jobs/job.ts";
import { changesOf } from "../loop/brief.ts";
import { loop } from "../loop/loop.ts";
import type { Run } from "../loop/run.ts";
import { tidy } from "../operations/prune.ts";
import { closeProviders } from "../team/providers.ts";
import { begin } from "./begin.ts";
import type { Journal } from "./journal.ts";
import { type Order, readOrder } from "./order.ts";
import { refuseIfOutdated } from "./resumption.ts";

/**
 * Takes an order to its result, from the start or from the `earlier` state of a run that stopped.
 * Bad usage is thrown as a Problem. Every other way of ending is a result.
 */
export async function solve(context: Context, order: Order, earlier?: RunState): Promise<RunResult> {
  const { request, settings } = await readOrder(context, order);
  const { journal, tools, providers, obstacle, ...parts } = await begin(context, { order, request, settings, earlier });
  let run: Run | undefined;
  try {
    if (obstacle) throw obstacle;
    providers.coder?.warmUp();
    run = { job: await request.build(tools), team: tools.team, state: journal.state, ...parts };
    if (earlier) refuseIfOutdated(run, tools.redactor);
    for await (const event of loop(run)) {
      tools.signal.throwIfAborted();
      if (event.type === "finished" && event.outcome === "solved") deliver(context, run, request, journal);
      journal.record(event);
    }
  } catch (error) {
    journal.record(endingFor(error, tools.signal));
    // Some bad input shows only while the job is being built, such as a project that is too large.
    if (!run && journal.state().ending?.outcome === "blocked" && asProblem(error)?.kind === "usage") throw error;
  } finally {
    run?.job.snapshot.dispose();
    await closeProviders(providers);
    tidy(context);
  }
  const { reason, hint, failure, findings, ...result } = resultOf(journal.state());
  // The change is exact, so that it can be applied. What only describes the run is redacted.
  const whole = { ...result, ...tools.redactor.hideIn({ reason, hint, failure, findings }), ...programOf(run) };
  return settings.redact ? tools.redactor.hideIn(whole) : whole;
}

/** Keeps the confirmed change for `runs apply`, and writes it back unless this is a dry run. */
function deliver({ home }: Context, run: Run, request: JobRequest, journal: Journal): void {
  const { id, best, job } = run.state();
  const patch = patchOf(changesOf(run, best), run.job.original);
  try {
    runStore(home, id).saveDelivery({ directory: run.job.snapshot.origin, project: job.project.root, patch });
    if (request.writeBack) journal.record({ type: "applied", files: writeBacks(home).apply(id) });
  } catch (error) {
    const problem = asProblem(error);
    if (!problem || problem.code === "changed-meanwhile") throw error;
    const message = `The fix passed, but could not be written. ${problem.message}`;
    const hint = `Nothing was changed. Once that is mended: reflexion runs resume ${id}`;
    throw new Problem("blocked", problem.code, message, hint);
  }
}

function endingFor(error: unknown, signal: AbortSignal): EventOf<"finished"> {
  if (signal.aborted) return { type: "finished", outcome: "cancelled", reason: "Nothing was changed.", hint: null };
  const problem = asProblem(error);
  if (!problem) {
    const hint = "This is a fault in Reflexion. Please report it, with the output of: reflexion runs show last --json";
    return { type: "finished", outcome: "errored", reason: errorMessage(error), hint };
  }
  if (problem.code === "budget-spent") {
    return { type: "finished", outcome: "exhausted", reason: problem.message, hint: problem.hint };
  }
  const outcome = problem.kind === "provider" ? "errored" : "blocked";
  return { type: "finished", outcome, reason: problem.message, hint: problem.hint };
}

/** A new program's text and output: the best candidate's, whether or not it passed. */
function programOf(run: Run | undefined): Pick<RunResult, "code" | "stdout"> {
  if (!run?.job.target) return {};
  const { best, baseline } = run.state();
  const code = changesOf(run, best)[run.job.target] ?? run.job.snapshot.workspace.read(run.job.target) ?? "";
  const verdict = best?.verdict ?? baseline;
  return { code, stdout: verdict && verdict.kind !== "blocked" ? verdict.stdout : "" };
}
