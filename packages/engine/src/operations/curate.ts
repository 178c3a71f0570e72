import { readdirSync } from "node:fs";
import { join } from "node:path";
import { LessonEdit, NewLesson, type ShownLesson } from "@reflexion/core";
import { fingerprints } from "@reflexion/evaluator/pasted";
import { neededRuns, removeFiles } from "@reflexion/executor";
import type { Vault } from "@reflexion/vault";
import type { Context } from "../context.ts";
import { register } from "../memory/privacy.ts";
import { currentProject } from "../memory/project.ts";
import { redactorAt } from "../memory/secrets.ts";
import { vaultOf } from "../memory/vault.ts";
import { parseOptions } from "../parse-options.ts";
import { showLesson } from "./lessons.ts";
import { textOf } from "./recall.ts";

/** The error and the diff may each be a file's bytes. */
export type GivenLesson = Omit<NewLesson, "output" | "diff"> & {
  output: string | Uint8Array;
  diff?: string | Uint8Array;
};

/** Stores what a person or an agent says worked, as a lesson of the current project. It is advice only. */
export async function addLesson(context: Context, given: GivenLesson): Promise<ShownLesson> {
  const lesson = parseOptions(NewLesson, {
    ...given,
    output: textOf(given.output ?? ""),
    diff: textOf(given.diff ?? ""),
  });
  const project = await currentProject(context);
  const failure = fingerprints.read(lesson.output);
  const { lessons } = vaultOf(context);
  register(context, project, [context.cwd]);
  return showLesson(context, lessons.report(redactorAt(context).hideIn({ ...lesson, failure }), project.id));
}

export function editLesson(context: Context, reference: string, edit: LessonEdit): Promise<ShownLesson> {
  const { was, ...words } = parseOptions(LessonEdit, edit);
  return change(context, reference, (lessons, id) => lessons.edit(id, { ...redactorAt(context).hideIn(words), was }));
}

/** Takes back the last edit of the lesson's words. */
export function restoreLesson(context: Context, reference: string): Promise<ShownLesson> {
  return change(context, reference, (lessons, id) => lessons.restore(id));
}

/** Lets the lesson's rewrite be replayed, and brings it back if it was retired. */
export function trustLesson(context: Context, reference: string): Promise<ShownLesson> {
  return change(context, reference, (lessons, id) => lessons.trust(id));
}

/** Makes the lesson advice only, until it is trusted again. */
export function untrustLesson(context: Context, reference: string): Promise<ShownLesson> {
  return change(context, reference, (lessons, id) => lessons.untrust(id));
}

function change(context: Context, reference: string, make: (lessons: Vault["lessons"], id: string) => void) {
  const { lessons } = vaultOf(context);
  const { id } = lessons.named(reference);
  make(lessons, id);
  return showLesson(context, id);
}

export interface Forgotten {
  version: 1;
  id: string;
  /** Files that may still hold some of it, each with the reason. */
  remains: { path: string; reason: string }[];
}

/** Erases a lesson, with its project's record of the failure and whatever journals quote of it. */
export function forgetLesson(context: Context, reference: string): Forgotten {
  const { home } = context;
  const vault = vaultOf(context);
  const { id, origin } = vault.lessons.named(reference);
  const { runIds, isWalEmpty } = vault.lessons.forget(id);
  if (origin === "starter") return { version: 1, id, remains: [] };

  const needed = runIds.length > 0 ? neededRuns(home, vault.pruning.storedRuns()) : new Set();
  for (const runId of runIds) if (!needed.has(runId)) removeFiles(home, runId);
  const backups = readdirSync(home).filter((name) => /^vault\.db\..*\.backup$/.test(name));
  const remains = [
    ...runIds.flatMap((runId) => (needed.has(runId) ? [{ path: join("runs", runId), reason: "undo needs it" }] : [])),
    ...backups.map((path) => ({ path, reason: "it is a backup from before an upgrade" })),
    ...(isWalEmpty ? [] : [{ path: "vault.db-wal", reason: "another program is reading the vault" }]),
  ];
  return { version: 1, id, remains: remains.map(({ path, reason }) => ({ path: join(home, path), reason })) };
}
