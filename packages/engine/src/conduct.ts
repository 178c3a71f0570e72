import { randomBytes } from "node:crypto";
import { asProblem, type EventOf, errorMessage, Problem, type RunResult, resultOf } from "@reflexion/core";
import { hostWith, identifyProject, patchOf, projectRoot, runStore, writeBacks } from "@reflexion/executor";
import { redactorFor } from "@reflexion/redact";
import type { Context } from "./context.ts";
import { isolate } from "./isolation/isolate.ts";
import type { JobRequest } from "./jobs/job.ts";
import type { SolveSettings } from "./jobs/options.ts";
import { changesOf } from "./loop/brief.ts";
import { loop } from "./loop/loop.ts";
import type { Run } from "./loop/run.ts";
import { candidatesIn } from "./record/candidates.ts";
import { type Journal, startJournal } from "./record/journal.ts";
import { memoryOf } from "./record/memory.ts";
import { variablesFor } from "./settings/variables.ts";
import { closeProviders, providersFor } from "./team/providers.ts";
import { teamOf } from "./team/team.ts";
import { vaultOf } from "./vault.ts";

/** Takes a job from its request to its result. Once the run has an id, every way of ending is a result. */
export async function conduct(context: Context, request: JobRequest, options: SolveSettings): Promise<RunResult> {
  const { journal, tools, providers, obstacle, memory } = await begin(context, request, options);
  const candidates = candidatesIn(runStore(context.home, journal.state().id));
  let run: Run | undefined;
  try {
    if (obstacle) throw obstacle;
    providers.coder?.warmUp();
    run = { job: await request.build(tools), team: tools.team, state: journal.state, memory, candidates };
    for await (const event of loop(run)) {
      tools.signal.throwIfAborted();
      if (event.type === "finished" && event.outcome === "solved") deliver(context, run, request, journal);
      journal.record(event);
    }
  } catch (error) {
    journal.record(endingFor(error, tools.signal));
  } finally {
    run?.job.snapshot.dispose();
    await closeProviders(providers);
  }
  const { reason, hint, ...result } = resultOf(journal.state());
  return { ...result, ...tools.redactor.hideIn({ reason, hint }), ...programOf(run) };
}

async function begin(context: Context, request: JobRequest, options: SolveSettings) {
  const host = hostWith(context.env);
  const root = await projectRoot(request.directory, host);
  const variables = variablesFor(context, [request.directory, root]);
  const providers = providersFor(options, variables, context, host);
  const [project, isolated] = await Promise.all([identifyProject(root, host), isolate(context, options, variables)]);
  const { sandbox, obstacle } = isolated;
  const redactor = redactorFor([...variables.everything, isolated.granted]);
  const vault = vaultOf(context);

  const { kind, goal, command } = request;
  const job = {
    kind,
    goal,
    command,
    hint: options.hint ?? null,
    project,
    budget: { attempts: options.attempts, tokens: options.maxTokens ?? null, costUsd: options.maxCost ?? null },
  };
  const journal = startJournal(
    { type: "started", id: randomBytes(5).toString("hex"), job, isolation: sandbox.isolation },
    { vault, redactor, remember: options.vault, publish: options.onEvent },
  );
  for (const message of [...variables.ignored, ...isolated.warnings]) journal.record({ type: "warning", message });

  const wiring = {
    redactor,
    record: journal.record,
    state: journal.state,
    signal: options.signal ?? new AbortController().signal,
  };
  const tools = { ...wiring, context, project, host, sandbox, team: teamOf(providers, wiring) };
  return {
    journal,
    tools,
    providers,
    obstacle,
    memory: options.vault ? memoryOf(context, journal.state(), redactor) : undefined,
  };
}

/** Keeps the confirmed change for `runs apply`, and writes it back unless this is a dry run. */
function deliver({ home }: Context, run: Run, request: JobRequest, journal: Journal): void {
  const { id, best, job } = run.state();
  const patch = patchOf(changesOf(run, best), run.job.original);
  runStore(home, id).saveDelivery({ directory: run.job.snapshot.origin, project: job.project.root, patch });
  if (!request.writeBack) return;
  try {
    journal.record({ type: "applied", files: writeBacks(home).apply(id) });
  } catch (error) {
    const problem = asProblem(error);
    if (!problem || problem.code === "changed-meanwhile") throw error;
    const message = `The fix passed, but could not be written. ${problem.message}`;
    throw new Problem(
      "blocked",
      problem.code,
      message,
      `Nothing was changed. Once that is mended: reflexion runs apply ${id}`,
    );
  }
}

function endingFor(error: unknown, signal: AbortSignal): EventOf<"finished"> {
  if (signal.aborted) return { type: "finished", outcome: "cancelled", reason: "Nothing was changed.", hint: null };
  const problem = asProblem(error);
  if (!problem) {
    const hint = "This is a fault in Reflexion. Please report it, with the output of: reflexion runs show last --json";
    return { type: "finished", outcome: "errored", reason: errorMessage(error), hint };
  }
  if (problem.code === "budget-spent")
    return { type: "finished", outcome: "exhausted", reason: problem.message, hint: null };
  const outcome = problem.kind === "provider" ? "errored" : "blocked";
  return { type: "finished", outcome, reason: problem.message, hint: problem.hint };
}

/** A new program's text and output: the best candidate's, whether or not it passed. */
function programOf(run: Run | undefined): Pick<RunResult, "code" | "stdout"> {
  if (!run?.job.target) return {};
  const { best } = run.state();
  const code = changesOf(run, best)[run.job.target] ?? run.job.snapshot.workspace.read(run.job.target) ?? "";
  return { code, stdout: best && best.verdict.kind !== "blocked" ? best.verdict.stdout : "" };
}
