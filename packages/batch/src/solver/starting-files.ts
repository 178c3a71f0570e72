import { createHash } from "node:crypto";
import { statSync } from "node:fs";
import { homedir } from "node:os";
import { asProblem, type JobLine, Problem } from "@reflexion/core";
import type { Context } from "@reflexion/engine";
import { hostWith, projectRoot, type Snapshot, snapshotOfProject } from "@reflexion/executor";
import { isWithin } from "@reflexion/files";
import { headOf } from "./repository.ts";

/** Names the files that a job would start from now. Undefined if they cannot be seen from this machine. */
export async function startingDigest(context: Context, line: JobLine, signal: AbortSignal) {
  if ("task" in line) return "in the line";
  if ("repository" in line) return headOf(context, line.repository, signal);
  try {
    return await withStartingFiles(context, line.directory, signal, async (snapshot) => digestOf(snapshot));
  } catch (error) {
    // The job will meet the same problem, and report it, unless it runs on a machine that has the folder.
    if (asProblem(error)) return undefined;
    throw error;
  }
}

/** Lends a snapshot of the project that holds this folder. */
export async function withStartingFiles<Result>(
  { env }: Context,
  directory: string,
  signal: AbortSignal,
  work: (snapshot: Snapshot) => Promise<Result>,
): Promise<Result> {
  const hint = "Give the project's folder that the command runs in.";
  if (!statSync(directory, { throwIfNoEntry: false })?.isDirectory()) {
    throw new Problem("usage", "no-such-folder", `${directory} is not a folder.`, hint);
  }
  const host = hostWith(env);
  const root = await projectRoot(directory, host);
  if (isWithin(env.HOME || homedir(), root)) {
    throw new Problem("usage", "no-project", `${root} holds your home folder, which is never copied.`, hint);
  }
  const snapshot = await snapshotOfProject(root, host, signal);
  try {
    return await work(snapshot);
  } finally {
    snapshot.dispose();
  }
}

function digestOf({ files, shared, original, linkOf }: Snapshot): string {
  const hash = createHash("sha256").update(JSON.stringify(shared.toSorted()));
  for (const path of files.toSorted()) {
    const file = original(path);
    hash.update(JSON.stringify([path, file?.mode, file?.bytes.length, linkOf(path)])).update(file?.bytes ?? "");
  }
  return hash.digest("hex");
}
