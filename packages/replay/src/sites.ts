import type { Changes, Guard, Proposing, Sweep, Workspace } from "@reflexion/core";
import { inTurns } from "@reflexion/syntax";

/** Who may object to a change, and the names that a test may be migrated from. */
export interface Permission {
  guard: Guard;
  gone: readonly string[];
}

const MS_BETWEEN_REPORTS = 500;

/** What a sweep changes and may change. */
export async function* atEverySite(
  sweep: Sweep,
  workspace: Workspace,
  permission: Permission,
  signal: AbortSignal | undefined,
): Proposing<Changes> {
  const changes: Record<string, string | null> = {};
  let reportedAt = performance.now();
  let done = 0;
  for await (const paths of inTurns(workspace.paths, signal)) {
    Object.assign(changes, allowed(sweep(workspace, paths), permission));
    done += paths.length;
    if (performance.now() - reportedAt < MS_BETWEEN_REPORTS) continue;
    reportedAt = performance.now();
    const text = `looking for other sites: ${done} of ${workspace.paths.length} files`;
    yield { kind: "news", event: { type: "progress", text } };
  }
  return changes;
}

function allowed(changes: Changes, { guard, gone }: Permission): Changes {
  return Object.fromEntries(Object.entries(changes).filter(([path, text]) => !guard.objection(path, text, gone)));
}
