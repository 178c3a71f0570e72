import { setImmediate } from "node:timers/promises";
import type { Changes, Guard, Proposing, Sweep, Workspace } from "@reflexion/core";

/** Who may object to a change, and the names that a test may be migrated from. */
export interface Permission {
  guard: Guard;
  gone: readonly string[];
}

const FILES_AT_ONCE = 4;
const MS_BETWEEN_PAUSES = 20;
const MS_BETWEEN_REPORTS = 500;

/** What a sweep changes and may change. It pauses often, so that Ctrl-C is heard and finished trees are freed. */
export async function* atEverySite(
  sweep: Sweep,
  workspace: Workspace,
  permission: Permission,
  signal: AbortSignal | undefined,
): Proposing<Changes> {
  const { paths } = workspace;
  const changes: Record<string, string | null> = {};
  const isPauseDue = every(MS_BETWEEN_PAUSES);
  const isReportDue = every(MS_BETWEEN_REPORTS);
  for (let done = 0; done < paths.length; done += FILES_AT_ONCE) {
    Object.assign(changes, allowed(sweep(workspace, paths.slice(done, done + FILES_AT_ONCE)), permission));
    if (isPauseDue()) await pause(signal);
    const text = `looking for other sites: ${done} of ${paths.length} files`;
    if (isReportDue()) yield { kind: "news", event: { type: "progress", text } };
  }
  return changes;
}

/** The search is all computation between two runs of the check, and no signal's handler runs until it gives way. */
export async function pause(signal: AbortSignal | undefined): Promise<void> {
  await setImmediate();
  signal?.throwIfAborted();
}

function allowed(changes: Changes, { guard, gone }: Permission): Changes {
  return Object.fromEntries(Object.entries(changes).filter(([path, text]) => !guard.objection(path, text, gone)));
}

function every(ms: number): () => boolean {
  let last = performance.now();
  return () => {
    const isDue = performance.now() - last >= ms;
    if (isDue) last = performance.now();
    return isDue;
  };
}
