import {
  type ListedRun,
  Problem,
  type RunEvents,
  type RunList,
  RunQuery,
  resultOf,
  type ShownRun,
  stateOf,
} from "@reflexion/core";
import { hostWith, isRunning, projectRoot, writeBacks } from "@reflexion/executor";
import type { RunRecord } from "@reflexion/vault";
import type { Context } from "../context.ts";
import { currentProject } from "../memory/project.ts";
import { vaultOf } from "../memory/vault.ts";
import { parseOptions } from "../parse-options.ts";

export interface WriteBack {
  version: 1;
  id: string;
  changedFiles: string[];
}

/** Every project's runs, newest first. */
export function listRuns(context: Context, query: Partial<RunQuery> = {}): RunList {
  const { total, items } = vaultOf(context).runs.list(parseOptions(RunQuery, query));
  return { version: 1, total, runs: items.map(listed) };
}

export async function showRun(context: Context, reference: string): Promise<ShownRun> {
  const [latestAnywhere] = reference === "last" ? vaultOf(context).runs.list({ limit: 1, offset: 0 }).items : [];
  const { id, outcome, title, startedAt } = listed(await findRun(context, reference, latestAnywhere));
  const events = vaultOf(context).runs.journal(id);
  const state = stateOf(events);
  return { version: 1, id, ...(state.ending && resultOf(state)), outcome, title, startedAt, job: state.job, events };
}

/** What a run has recorded from this position on, for following it as it goes. */
export async function runEvents(context: Context, reference: string, from = 0): Promise<RunEvents> {
  // The outcome is read first, so that a run which is said to have ended has no events still to come.
  const { id, outcome } = listed(await findRun(context, reference));
  return { version: 1, id, outcome, ...vaultOf(context).runs.journalFrom(id, from) };
}

/** Writes back the confirmed result of a dry run. */
export async function applyRun(context: Context, reference: string): Promise<WriteBack> {
  const { id } = await findRun(context, reference);
  const files = writeBacks(context.home).apply(id);
  vaultOf(context).runs.append(id, { type: "applied", files, at: Date.now() });
  vaultOf(context).failures.markRun(id, "fixed");
  return { version: 1, id, changedFiles: files };
}

/** Takes back a run's write-back: by default, the latest that still stands in this project. */
export async function undo(context: Context, reference?: string): Promise<WriteBack> {
  const root = await projectRoot(context.cwd, hostWith(context.env));
  const id = reference ? (await findRun(context, reference)).id : writeBacks(context.home).latestIn(root);
  if (!id) {
    const hint = "For another project, give a run's id from: reflexion runs list";
    throw new Problem("usage", "nothing-to-undo", `There is no write-back to undo in ${root}.`, hint);
  }
  const files = writeBacks(context.home).undo(id);
  vaultOf(context).runs.append(id, { type: "undone", files, at: Date.now() });
  vaultOf(context).failures.markRun(id, "open");
  return { version: 1, id, changedFiles: files };
}

export function rollBackInterrupted({ home, warn }: Context): void {
  for (const directory of writeBacks(home).recover()) {
    warn(`A write-back to ${directory} was interrupted, and has now been rolled back.`);
  }
}

/** `reference` is an id, the start of one, or `last`: this project's latest run. */
export async function findRun(context: Context, reference: string, fallback?: RunRecord): Promise<RunRecord> {
  const [found = fallback, another] = await runsNamed(context, reference);
  if (found && !another) return found;
  const hint = "See the ids in: reflexion runs list";
  if (another) throw new Problem("usage", "ambiguous-id", `More than one run's id starts with "${reference}".`, hint);
  const message = reference === "last" ? "This project has no runs yet." : `There is no run "${reference}".`;
  throw new Problem("usage", "not-found", message, hint);
}

async function runsNamed(context: Context, reference: string): Promise<RunRecord[]> {
  const { runs } = vaultOf(context);
  if (reference !== "last") return reference === "" ? [] : runs.withPrefix(reference);
  const project = await currentProject(context);
  return runs.list({ limit: 1, offset: 0, project: project.id }).items;
}

function listed({ process, outcome, ...run }: RunRecord): ListedRun {
  return { ...run, outcome: outcome ?? (isRunning(process) ? "running" : "killed") };
}
