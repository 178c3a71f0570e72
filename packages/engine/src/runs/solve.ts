import { mainCodeOf } from "@reflexion/coder";
import { asProblem, type EventOf, errorMessage, type RunResult, type RunState, resultOf } from "@reflexion/core";
import { warmUpParsers } from "@reflexion/syntax";
import type { Context } from "../context.ts";
import { derivationOf } from "../loop/derivation.ts";
import { loop } from "../loop/loop.ts";
import { replayerOf } from "../loop/replay.ts";
import { type Events, filesAt, type Run } from "../loop/run.ts";
import { closeProviders } from "../team/providers.ts";
import { begin } from "./begin.ts";
import { finish } from "./finish.ts";
import { type Order, readOrder } from "./order.ts";
import { tidy } from "./prune.ts";
import { refuseIfOutdated } from "./resumption.ts";
import { warmingUp } from "./warm-up.ts";

/**
 * Takes an order to its result, from the start or from the `earlier` state of a run that stopped.
 * Bad usage is thrown as a Problem. Every other way of ending is a result.
 */
export async function solve(context: Context, order: Order, earlier?: RunState): Promise<RunResult> {
  const { request, settings } = await readOrder(context, order);
  const { journal, tools, providers, obstacle, ...parts } = await begin(context, { order, request, settings, earlier });

  /** Records the events, and turns whatever stops them into an ending. */
  async function follow(events: Events<EventOf<"finished">>): Promise<EventOf<"finished">> {
    try {
      for (let next = await events.next(); ; next = await events.next()) {
        if (next.done) return next.value;
        journal.record(next.value);
        if (next.value.type === "working") tools.signal.throwIfAborted();
      }
    } catch (error) {
      return endingFor(error, tools.signal);
    }
  }

  let run: Run | undefined;
  try {
    if (obstacle) throw obstacle;
    const sandbox = warmingUp(tools.sandbox, [warmUpParsers, () => providers.coder?.warmUp()]);
    const job = await request.build({ ...tools, sandbox });
    const known = {
      ...parts,
      job,
      derivation: derivationOf(job, context, parts.memory),
      team: tools.team,
      signal: tools.signal,
      state: journal.state,
    };
    const replayer = replayerOf(known);
    run = { ...known, replayer, measured: new Map(), traces: [], hide: tools.redactor.hide };
    if (earlier) refuseIfOutdated(run, tools.redactor);
    const ending = await follow(loop(run));
    const isPartialWanted = "partial" in settings && settings.partial === true;
    journal.record(await follow(finish(run, ending, { request, tools, journal, isPartialWanted })));
  } catch (error) {
    journal.record(endingFor(error, tools.signal));
    // Some bad input shows only while the job is being built, such as a project that is too large.
    if (!run && journal.state().ending?.outcome === "blocked" && asProblem(error)?.kind === "usage") throw error;
  } finally {
    run?.job.snapshot.dispose();
    await closeProviders(providers);
    if (journal.isStoring()) tidy(context);
  }
  const { reason, hint, failure, findings, steps, ...result } = resultOf(journal.state());
  // The change is exact, so that it can be applied. What only describes the run is redacted.
  const whole = { ...result, ...tools.redactor.hideIn({ reason, hint, failure, findings, steps }), ...programOf(run) };
  return settings.redact ? tools.redactor.hideIn(whole) : whole;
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
  const code = mainCodeOf(filesAt(run, best), run.job.target);
  const verdict = best?.verdict ?? baseline;
  return { code, stdout: verdict && verdict.kind !== "blocked" ? verdict.stdout : "" };
}
