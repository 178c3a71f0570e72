import {
  type Attempt,
  attemptNamed,
  type Candidate,
  type Changes,
  type EventOf,
  failuresOf,
  keptSteps,
  lastGain,
  type Verdict,
} from "@reflexion/core";
import { dodgeIn, namesGoneIn, type Progress } from "@reflexion/evaluator";
import { patchOf, unifiedDiff } from "@reflexion/executor";
import { languages } from "@reflexion/languages";
import { firstInParts } from "@reflexion/syntax";
import type { Job } from "../jobs/job.ts";
import { isEstimate } from "./estimates.ts";
import { failedExamples } from "./generated-tests.ts";
import { judgeCandidate, recheck } from "./judge.ts";
import { compared, measure, revisionOf } from "./measure.ts";
import { changesOf, type Events, type Run } from "./run.ts";

/** `changes` are against the files of the attempt that it builds on. */
export type Offer = Pick<Candidate, "source" | "cause" | "steps"> & { changes: Changes };

/** Takes an offer, whoever made it, through protection, execution and confirmation. */
export async function* attempt(run: Run, { changes: offered, ...offer }: Offer, base: Attempt | null): Events {
  const { job } = run;
  const changes = realChanges(job, { ...changesOf(run, base), ...offered });
  const migrated = offer.steps.flatMap(({ gone }) => gone);
  const refusal = await objectionTo(run, changes, migrated);
  if (refusal) return yield refusal;

  const id = run.candidates.save(changes);
  const files = Object.keys(changes);
  if (files.length === 0 || attemptNamed(run.state(), id)) return yield { type: "repeated", candidateId: id };

  const lessons = [...new Set(offer.steps.flatMap(({ lessonId }) => lessonId ?? []))];
  const candidate = {
    ...offer,
    id,
    lessons,
    files,
    changedTests: files.filter(job.guard.isTest),
    diff: diffOf(job, changes),
  };
  const judged = yield* judgeCandidate(run, candidate, base);
  const verdict = await unlessDodged(run, base, changes, judged.verdict);
  const progress = judged.isTrusted ? yield* progressOf(run, changes, verdict) : "worse";
  const isFirstDraft = !run.state().best && !run.state().baseline;
  const improved = isFirstDraft || progress === "gained";
  const kept = improved || (judged.isTrusted && verdict === judged.verdict && isWorthKeeping(run, offer, progress));
  yield { type: "attempted", candidate, parent: base?.candidate.id ?? null, verdict, improved, kept };
}

/** Executes files that are only being tried. Undefined if they may not be written. */
export async function trial(run: Run, offered: Changes, gone: readonly string[], base: Attempt | null) {
  const changes = realChanges(run.job, offered);
  if (await objectionTo(run, changes, gone)) return undefined;
  return unlessDodged(run, base, changes, (await measure(run, changes, base)).verdict);
}

export function diffOf(job: Job, changes: Changes): string {
  return unifiedDiff(patchOf(changes, job.original));
}

/** The outside names that the run has met as gone, or that its steps have migrated from. */
export function namesGone({ state }: Run): string[] {
  const verdicts = [
    state().baseline,
    ...state()
      .attempts.filter(({ improved }) => improved)
      .map(({ verdict }) => verdict),
  ];
  return [...namesGoneIn(verdicts.flatMap(failuresOf)), ...keptSteps(state()).flatMap(({ gone }) => gone)];
}

/** Without the files that are as they started, and in order, so that the same files always hash the same. */
function realChanges({ snapshot: { workspace } }: Job, changes: Changes): Changes {
  const differs = ([path, text]: [string, string | null]) =>
    text === null ? workspace.has(path) : text !== workspace.read(path);
  const entries = Object.entries(changes).filter(differs);
  return Object.fromEntries(entries.sort(([a], [b]) => (a < b ? -1 : 1)));
}

function objectionTo(run: Run, changes: Changes, migrated: readonly string[]) {
  const { guard, snapshot } = run.job;
  const gone = [...namesGone(run), ...migrated];
  function refusalOf(path: string): EventOf<"refused"> | undefined {
    const text = changes[path] ?? null;
    const unwritable = snapshot.whyUnwritable(path, text);
    const reason = unwritable ?? guard.objection(path, text, gone, changes);
    return reason ? { type: "refused", reason, paths: [path], isProtected: !unwritable } : undefined;
  }
  return firstInParts(Object.keys(changes), run.signal, (paths) => paths.map(refusalOf).find(Boolean));
}

async function unlessDodged(run: Run, base: Attempt | null, changes: Changes, verdict: Verdict): Promise<Verdict> {
  const before = base?.verdict ?? run.state().baseline;
  if (!before || verdict.kind !== "failed" || run.job.target) return verdict;
  const revision = revisionOf(run, base, changes);
  const terms = { languages, allowEdit: run.job.allowEdit ?? [] };
  const dodgeAmong = (paths: readonly string[]) => dodgeIn(before, verdict, { ...revision, paths }, terms);
  return (await firstInParts(revision.paths, run.signal, dodgeAmong)) ?? verdict;
}

async function* progressOf(run: Run, changes: Changes, verdict: Verdict): Events<Progress> {
  const state = run.state();
  const gain = lastGain(state);
  const standing = gain?.verdict ?? state.baseline;
  // The task's own examples outrank any number of generated tests.
  const [after, before] = [verdict, standing].map((each) => (each ? failedExamples(state, each) : undefined));
  if (after !== undefined && before !== undefined && after !== before) return after < before ? "gained" : "worse";

  const { progress } = compared(run, gain, changes, verdict);
  if (progress !== "worse" || !gain || !isEstimate(gain.verdict) || isEstimate(verdict)) return progress;
  // A test that the whole check has lost may have been broken by an earlier step, whose narrowed run left it out.
  yield* recheck(run, gain);
  return compared(run, lastGain(run.state()), changes, verdict).progress;
}

/**
 * An edit that gains nothing yet. A replay's is offered only with the later one that bears it out. A model's is built
 * on if it changed the failure, or is a new draft of a program; in a project, an edit with no effect is dropped.
 */
function isWorthKeeping({ job, state }: Run, { source }: Pick<Offer, "source">, progress: Progress): boolean {
  if (source === "replay") return true;
  return progress === "changed" || (progress === "same" && job.target !== null && state().best !== null);
}
