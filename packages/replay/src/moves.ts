import {
  type Changes,
  type Edit,
  type Failure,
  type Files,
  failuresOf,
  filesWith,
  type Proposing,
  type Sweep,
} from "@reflexion/core";
import { trackerOf } from "@reflexion/evaluator";
import { editsFor } from "./edits.ts";
import { atEverySite } from "./sites.ts";
import { type Found, goneIn, type Move, type Search, type Trial } from "./trial.ts";

export function moveOf(edit: Found, failure: Failure, { files }: Trial): Move {
  return { edit, failure, before: files.workspace, changes: edit.changes, gone: edit.origin.gone };
}

/** The move at every certain site, with its siblings, and wherever else the check met the same failure. */
export async function* widened(move: Move, from: Trial, search: Search): Proposing<Move> {
  const { edit, failure } = move;
  let wide = move;
  const filesNow = () => filesWith(from.files, wide.changes);
  function add(changes: Changes, names: readonly string[]): void {
    wide = { ...wide, gone: [...new Set([...wide.gone, ...names])], changes: { ...wide.changes, ...changes } };
  }
  async function* sweep(everywhere: Sweep, names: readonly string[]): Proposing {
    const permission = { guard: search.guard, gone: [...goneIn(from, search), ...wide.gone, ...names] };
    add(yield* atEverySite(everywhere, filesNow().workspace, permission, search.signal), names);
  }

  if (edit.everywhere && isSwept(edit)) yield* sweep(edit.everywhere, []);
  for (const other of edit.confidence === "loose" ? [] : alike(move, from)) {
    const again = await sameEditFor(other, move, { from, files: filesNow() }, search);
    if (again) add(again.changes, again.origin.gone);
  }
  const siblings = edit.origin.kind === "migration" && (await search.siblings?.(edit, failure, filesNow()));
  if (siblings) yield* sweep(siblings.everywhere, siblings.gone);
  return wide;
}

/** A guess is swept too: a person who accepts it wants it whole, and reads the diff first. */
function isSwept({ origin }: Edit): boolean {
  return origin.gone.length > 0 || origin.isRepeat;
}

/** The same failure at other places, as a compiler or a suite reports many at once. */
export function alike({ failure }: Move, { verdict }: Trial): Failure[] {
  const placeOf = ({ file, line }: Failure) => `${file}:${line}`;
  const twins = failuresOf(verdict).filter(({ fingerprint }) => fingerprint === failure.fingerprint);
  const byPlace = new Map(twins.map((twin) => [placeOf(twin), twin]));
  byPlace.delete(placeOf(failure));
  return [...byPlace.values()];
}

/** An edit away from its failure may cure the others too, so only one that is made in place is repeated. */
async function sameEditFor(
  failure: Failure,
  model: Move,
  { from, files }: { from: Trial; files: Files },
  search: Search,
) {
  const tracker = trackerOf({ before: from.files.workspace, after: files.workspace });
  if (!failure.file || !failure.line) return undefined;
  const place = tracker.follow({ file: failure.file, line: failure.line });
  if (tracker.isNew(place)) return undefined;
  const frames = failure.frames.map((frame) => (frame.own ? { ...frame, ...tracker.follow(frame) } : frame));
  for await (const edit of editsFor(
    { ...failure, frames, line: place.line },
    files,
    [...goneIn(from, search), ...model.gone],
    { ...search, sources: [model.edit.foundBy] },
  )) {
    const { lessonId, source, kind } = model.edit.origin;
    if (edit.origin.lessonId !== lessonId || edit.origin.source !== source || edit.origin.kind !== kind) continue;
    const isInPlace = edit.place.file === place.file && (edit.place.line === place.line || source === "toolchain");
    return isInPlace ? edit : undefined;
  }
  return undefined;
}
