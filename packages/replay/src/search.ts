import { type Failure, failuresOf, type Proposing } from "@reflexion/core";
import { passesMore } from "@reflexion/evaluator";
import { editsFor } from "./edits.ts";
import { moveOf } from "./moves.ts";
import { goneIn, type Move, type Outcome, type Search, type Trial } from "./trial.ts";
import { tryWidely } from "./widely.ts";

type Reaching = Proposing<Trial | undefined>;

const MOST_TRIES_FOR_A_FAILURE = 8;
/** How many edits may wait in a row for the check to bear them out. */
const DEEPEST = 12;

/** The nearest files that the check bears out, if there are any: it tries an edit, and goes on from it or backtracks. */
export async function* advance(from: Trial, search: Search, depth = 0): Reaching {
  // The verdict has first the failure that stops the most tests.
  for (const failure of failuresOf(from.verdict)) {
    const key = keyOf(failure, from, search);
    if (search.exhausted.has(key) || search.allowance.limitMet()) continue;
    const reached = yield* cure(failure, from, search, depth);
    if (reached) return reached;
    search.exhausted.add(key);
  }
  return undefined;
}

/** Every single edit is tried before any that gained nothing is built on, so no more is changed than the check needs. */
async function* cure(failure: Failure, from: Trial, search: Search, depth: number): Reaching {
  if (depth > DEEPEST) return undefined;
  const unproven: { trial: Trial; next: Failure }[] = [];
  let tries = 0;
  for await (const edit of editsFor(failure, from.files, goneIn(from, search), search)) {
    if (search.allowance.limitMet() || tries === MOST_TRIES_FOR_A_FAILURE) break;
    const move = moveOf(edit, failure, from);
    const missed = search.missed.get(failure.fingerprint) ?? new Set();
    if (missed.has(editKeyOf(move))) continue;
    const outcome = yield* tryWidely(move, from, search);
    if (!outcome) continue;
    tries++;
    search.triedFor.set(failure.fingerprint, (search.triedFor.get(failure.fingerprint) ?? 0) + 1);

    const { trial, progress } = outcome;
    if (progress === "gained" && (edit.confidence === "sure" || passesMore(from.verdict, trial.verdict))) return trial;
    const reached = progress === "gained" ? yield* advance(trial, search, depth + 1) : undefined;
    if (reached) return reached;
    const next = successorOf(outcome, move);
    if (next) unproven.push({ trial, next });
    else if (depth === 0 && progress !== "gained") search.missed.set(failure.fingerprint, missed.add(editKeyOf(move)));
  }
  for (const { trial, next } of unproven) {
    const reached = yield* cure(next, trial, search, depth + 1);
    if (reached) return reached;
  }
  return undefined;
}

/** The failure to follow up on, after an edit that has not shown its worth and may yet be a part of the cure. */
function successorOf({ trial, progress, fresh }: Outcome, { edit, failure }: Move): Failure | undefined {
  if (progress === "changed") {
    // A loose edit on the blamed line can turn any error there into another.
    const isNextOfItsKind = ({ type }: Failure) => type === failure.type && edit.place.line !== failure.line;
    return edit.confidence === "loose" ? fresh.find(isNextOfItsKind) : fresh[0];
  }
  const again = failuresOf(trial.verdict).find(
    ({ fingerprint, file }) => fingerprint === failure.fingerprint && file === failure.file,
  );
  // As when "2 validation errors" becomes "1 validation error".
  const isReworded = again !== undefined && sentenceOf(again) !== sentenceOf(failure);
  // A cause that is away from the blamed line may have a twin, as when two files import the same thing.
  const mayHaveTwin = edit.place.line !== failure.line && (edit.confidence === "sure" || isReworded);
  return progress === "same" && mayHaveTwin ? again : undefined;
}

/** A failure by its line's text, since line numbers move, and by the kinds of edit that may be tried on it. */
function keyOf(failure: Failure, { files }: Trial, { kinds }: Search): string {
  const { fingerprint, file, line } = failure;
  const code = file && line ? files.workspace.read(file)?.split("\n", line)[line - 1] : undefined;
  return JSON.stringify([fingerprint, file, code ?? sentenceOf(failure), kinds]);
}

/** An edit by what it does to its line, which holds while the files around it change. */
function editKeyOf({ edit: { changes, place }, before }: Move): string {
  const old = before.read(place.file)?.split("\n") ?? [];
  const known = new Set(old);
  const written = changes[place.file]?.split("\n").filter((line) => !known.has(line));
  const line = old[place.line - 1];
  const twinsAbove = old.slice(0, place.line).filter((other) => other === line).length;
  return JSON.stringify([place.file, line, twinsAbove, written]);
}

function sentenceOf({ message }: Failure): string | undefined {
  return message.split("\n", 1)[0];
}
