import {
  attemptNamed,
  type Derivation,
  type Kind,
  lineageOf,
  type Proposal,
  standingVerdict,
  type Verdict,
} from "@reflexion/core";
import { type Precedence, type Replayer, repeatsOf, replay } from "@reflexion/replay";
import { attempt, namesGone, trial } from "./attempt.ts";
import { type Events, filesAt, type Run } from "./run.ts";

type Parts = Pick<Run, "state" | "job" | "memory" | "candidates" | "usesFeedback" | "signal"> & {
  derivation?: Derivation;
};

/** The sources of edits that need no model, in the order that they are asked. */
export function replayerOf(run: Parts): Replayer {
  const sources = [
    ...(run.usesFeedback ? [repeatsOf(() => precedentsIn(run))] : []),
    ...(run.memory ? [run.memory.source] : []),
    ...(run.derivation?.sources ?? []),
  ];
  return replay({ sources, siblings: run.derivation?.siblings, signal: run.signal });
}

/** Has the replayer offer edits of these kinds for the open failures, and answers each offer with its verdict. */
export async function* replayKinds(run: Run, kinds: readonly Kind[]): Events {
  const verdict = standingVerdict(run.state());
  if (verdict?.kind !== "failed" || run.state().baseline?.kind === "passed") return;
  const files = filesAt(run, run.state().best);
  const proposals = run.replayer.propose({ files, verdict, guard: run.job.guard, gone: namesGone(run), kinds });
  let next = await proposals.next(undefined);
  while (!next.done) next = await proposals.next(yield* answer(run, next.value));
}

async function* answer(run: Run, proposal: Proposal): Events<Verdict | undefined> {
  const { best } = run.state();
  if (proposal.kind === "news") yield proposal.event;
  if (proposal.kind === "trial") return trial(run, proposal.changes, proposal.gone, best);
  if (proposal.kind !== "steps") return undefined;

  const { changes, steps } = proposal;
  const cause = steps.map(({ reason }) => reason).join(" ");
  for await (const event of attempt(run, { source: "replay", cause, changes, steps }, best)) {
    // These two would count against the coder.
    if (event.type !== "refused" && event.type !== "repeated") yield event;
  }
  const now = run.state().best;
  return now?.candidate.id === best?.candidate.id ? undefined : now?.verdict;
}

/** A step that gains is at once a source for the rest of the run. */
function precedentsIn(run: Parts): Precedence[] {
  const state = run.state();
  const gains = lineageOf(state, state.best).filter(
    ({ improved, candidate }) => improved && candidate.source === "model",
  );
  return gains.flatMap((gain) => {
    const [step] = gain.candidate.steps;
    const [before, after] = [attemptNamed(state, gain.parent), gain].map((each) => filesAt(run, each).workspace);
    return step?.failure && before && after ? [{ step: { ...step, failure: step.failure }, before, after }] : [];
  });
}
