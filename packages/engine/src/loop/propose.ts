import {
  type Attempt,
  attemptsLeft,
  type Brief,
  type Changes,
  failuresOf,
  filesWith,
  latestVerdict,
  type RunEvent,
  startingPoint,
} from "@reflexion/core";
import { namesGoneIn } from "@reflexion/evaluator";
import { sortEdit } from "@reflexion/reflector";
import { attempt, namesGone, type Offer } from "./attempt.ts";
import { briefOn } from "./brief.ts";
import { withLooking } from "./looking.ts";
import { type Events, filesAt, type Run } from "./run.ts";

/**
 * One round of the coder, which may offer several drafts. A round counts as refused or repeated only if none of its
 * drafts could be executed: drafts that were written at the same time cannot be blamed for agreeing.
 */
export async function* propose(run: Run): Events {
  const before = run.state();
  const coder = (before.escalated && run.team.escalation?.coder) || run.team.coder;
  const base = startingPoint(before);
  let setback: RunEvent | undefined;

  yield { type: "working", role: "coder", activity: "writing" };
  const brief = withLooking(run, "coder", briefOn(run, base));
  for await (const proposal of coder?.({ ...brief, outdatedTests: outdatedTestsIn(brief) }) ?? []) {
    if (proposal.kind === "news") yield proposal.event;
    if (proposal.kind === "unusable")
      setback ??= { type: "refused", reason: proposal.reason, paths: proposal.paths, isProtected: false };
    if (proposal.kind !== "changes") continue;
    for await (const event of attempt(run, await offerOf(run, proposal, base), base)) {
      if (event.type === "refused" || event.type === "repeated") setback ??= event;
      else yield event;
    }
    if (latestVerdict(run.state())?.kind === "passed" || attemptsLeft(run.state()) <= 0) break;
  }
  if (setback && run.state().attempts.length === before.attempts.length) yield setback;
}

function outdatedTestsIn({ failures, guard }: Brief): string[] {
  const outdated = failures.filter((failure) => namesGoneIn([failure]).length > 0).flatMap(({ file }) => file ?? []);
  return [...new Set(outdated)].filter((path) => guard.isTest(path) && guard.isProtected(path));
}

/** A reply as a step. A migration in it is made at every certain site, as any other is. */
async function offerOf(run: Run, reply: { changes: Changes; cause: string }, base: Attempt | null): Promise<Offer> {
  const before = filesAt(run, base);
  const [failure] = failuresOf(base?.verdict ?? run.state().baseline);
  const after = filesWith(before, reply.changes);
  const { everywhere, ...sorting } = await sortEdit(failure, before.workspace, after);
  const permission = { guard: run.job.guard, gone: [...namesGone(run), ...sorting.gone] };
  const changes = {
    ...reply.changes,
    ...(everywhere && (await run.replayer.spread(everywhere, after.workspace, permission))),
  };

  const files = Object.keys(changes)
    .filter((path) => changes[path] !== before.workspace.read(path))
    .sort();
  const whose = { source: "model", lessonId: null, isForeign: false, isRepeat: false } as const;
  const step = { ...whose, ...sorting, failure: failure ?? null, reason: reply.cause, files };
  return { source: "model", cause: reply.cause, changes, steps: [step] };
}
