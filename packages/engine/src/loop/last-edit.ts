import { attemptNamed, type Brief, failuresOf, type RunState, safeLines, verdictBefore } from "@reflexion/core";
import { isChangedSince } from "@reflexion/evaluator";
import { unifiedDiff } from "@reflexion/executor";
import { filesAt, type Run } from "./run.ts";

const MOST_FILES = 6;

/**
 * The model's latest edit of a project, while there is something to learn from it. No role remembers it, and the files
 * of the candidate `shownId` may have it or not.
 */
export function lastEditOf(run: Run, shownId: string | undefined): Brief["lastEdit"] {
  const state = run.state();
  const latest = state.attempts.at(-1);
  if (latest?.candidate.source !== "model" || run.job.target || !run.usesFeedback || !isOpen(state)) return undefined;
  const [before, after] = [filesAt(run, attemptNamed(state, latest.parent)), filesAt(run, latest)];
  // A hunk may open inside a secret.
  const bytesOf = (text?: string) => (text === undefined ? null : Buffer.from(safeLines(text, run.hide).join("\n")));
  const paths = (latest.candidate.steps[0]?.files ?? []).slice(0, MOST_FILES);
  const patch = paths.map((path) => ({
    path,
    before: bytesOf(before.workspace.read(path)),
    after: bytesOf(after.workspace.read(path)),
    mode: null,
  }));
  const diff = unifiedDiff(patch).replace(/^diff --git .*\n/gm, "");
  return { diff, isInFiles: shownId === latest.candidate.id };
}

/** Whether the latest attempt gained nothing, or changed the failure that is next. A fresh start forgets it. */
function isOpen(state: RunState): boolean {
  const latest = state.attempts.at(-1);
  const [failure] = failuresOf(latest?.verdict);
  if (!latest || !failure || state.fresh) return false;
  return !latest.improved || isChangedSince(verdictBefore(state, latest), failure);
}
