import {
  failuresOf,
  type ListedRun,
  Problem,
  progressOf,
  type RunEvents,
  type RunList,
  RunQuery,
  type ShownRun,
  standingVerdict,
  stateOf,
} from "@reflexion/core";
import { hostWith, isRunning, patchBytes, projectRoot, runStore, writeBacks } from "@reflexion/executor";
import { redactorFor } from "@reflexion/redact";
import type { Context } from "../context.ts";
import { currentProject } from "../memory/project.ts";
import { vaultOf } from "../memory/vault.ts";
import { parseOptions } from "../parse-options.ts";
import { loadOffer, saveOffer } from "../runs/offer.ts";

export interface WriteBack {
  version: 1;
  id: string;
  changedFiles: string[];
}

/** Every project's runs, newest first. */
export function listRuns(context: Context, query: Partial<RunQuery> = {}): RunList {
  const { total, items } = vaultOf(context).runs.list(parseOptions(RunQuery, query), isRunning);
  return { version: 1, total, runs: items };
}

export async function showRun(context: Context, reference: string): Promise<ShownRun> {
  const [latestAnywhere] = reference === "last" ? listRuns(context, { limit: 1 }).runs : [];
  const { id, outcome, title, startedAt } = await findRun(context, reference, latestAnywhere);
  const events = vaultOf(context).runs.journal(id);
  return { version: 1, id, ...progressOf(stateOf(events)), outcome, title, startedAt, events };
}

/** What a run has recorded from this position on, for following it as it goes. */
export async function runEvents(context: Context, reference: string, from = 0): Promise<RunEvents> {
  // The outcome is read first, so that a run which is said to have ended has no events still to come.
  const { id, outcome } = await findRun(context, reference);
  return { version: 1, id, outcome, ...vaultOf(context).runs.journalFrom(id, from) };
}

/** Writes back what a run left unwritten: a dry run's result, a suggestion, or with `partial` what it had mended. */
export async function applyRun(context: Context, reference: string, { partial = false } = {}): Promise<WriteBack> {
  const id = reference === "last" ? await lastRunHere(context) : (await findRun(context, reference)).id;
  const { isPartial, lessons } = loadOffer(context, id);
  if (isPartial && !partial) {
    const hint = `To write what it did mend: reflexion runs apply ${id} --partial`;
    throw new Problem("usage", "nothing-to-apply", `Run ${id} has no confirmed change: its check still fails.`, hint);
  }
  const files = writeBacks(context.home).apply(id);

  const { runs, failures } = vaultOf(context);
  const state = stateOf(runs.journal(id));
  runs.append(id, { type: "applied", files, at: Date.now() });
  failures.markRun(id, "fixed", failuresOf(standingVerdict(state)));
  if (lessons.length > 0) {
    const { memoryFor } = await import("../memory/memory.ts");
    const { project } = state.job;
    const occasion = {
      project,
      site: { directory: project.root, env: context.env },
      redactor: redactorFor([]),
      runId: id,
    };
    runs.append(id, { type: "learned", lessonIds: memoryFor(context, occasion).keep(lessons), at: Date.now() });
    saveOffer(context, id, { isPartial, lessons: [] });
  }
  return { version: 1, id, changedFiles: files };
}

/** A run's change as a diff in its files' own bytes, which `git apply` takes whatever their encoding. */
export function patchOfRun({ home }: Context, id: string): Uint8Array | undefined {
  const delivery = runStore(home, id).delivery();
  return delivery && patchBytes(delivery.patch);
}

/** Clones and worktrees are one project, and a change belongs to the one that it was made in. */
async function lastRunHere(context: Context): Promise<string> {
  const root = await projectRoot(context.cwd, hostWith(context.env));
  const store = writeBacks(context.home);
  const { id } = await findRun(context, "last");
  const checkout = store.checkoutOf(id) ?? root;
  const own = checkout === root ? id : store.latestDeliveredTo(root);
  if (own) return own;
  const hint = `To write it there all the same: reflexion runs apply ${id}`;
  throw new Problem(
    "usage",
    "nothing-to-apply",
    `This checkout has no change to apply. The last run was in ${checkout}.`,
    hint,
  );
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
export async function findRun(context: Context, reference: string, fallback?: ListedRun): Promise<ListedRun> {
  const [found = fallback, another] = await runsNamed(context, reference);
  if (found && !another) return found;
  const hint = "See the ids in: reflexion runs list";
  if (another) throw new Problem("usage", "ambiguous-id", `More than one run's id starts with "${reference}".`, hint);
  const message = reference === "last" ? "This project has no runs yet." : `There is no run "${reference}".`;
  throw new Problem("usage", "not-found", message, hint);
}

async function runsNamed(context: Context, reference: string): Promise<ListedRun[]> {
  if (reference !== "last") return reference === "" ? [] : vaultOf(context).runs.withPrefix(reference, isRunning);
  return listRuns(context, { limit: 1, project: (await currentProject(context)).id }).runs;
}
