import { isDeepStrictEqual } from "node:util";
import type { Proposing } from "@reflexion/core";
import { alike, widened } from "./moves.ts";
import { type Move, type Outcome, type Search, type Trial, tryMove } from "./trial.ts";

/**
 * At every site first, which is usually right and saves runs. If that does harm, without the files where the harm
 * showed. If that too falls short, at the one site.
 */
export async function* tryWidely(move: Move, from: Trial, search: Search): Proposing<Outcome | undefined> {
  const wide = yield* widened(move, from, search);
  if (isDeepStrictEqual(wide.changes, move.changes)) return yield* tryMove(move, from, search);
  const whole = yield* tryMove(wide, from, search);
  if (whole && (whole.progress === "same" || stands(whole, move, from))) return whole;

  const spared = whole && withoutHarmed(wide, whole);
  const partial = spared && (yield* tryMove(spared, from, search));
  if (partial && stands(partial, move, from)) return partial;
  // With nothing to tell the two apart, the edit is worth more where it is whole.
  const single = yield* tryMove(move, from, search);
  return single?.progress === whole?.progress && move.gone.length > 0 ? whole : (single ?? partial ?? whole);
}

/** A migration is right wherever it is certain. Anything else has to have cured each place that it was made at. */
function stands({ progress, stayed, trial }: Outcome, move: Move, from: Trial): boolean {
  const made = trial.last?.move.changes ?? {};
  const curedAll = !alike(move, from).some((twin) => twin.file && twin.file in made && stayed.includes(twin));
  return progress === "gained" && (move.gone.length > 0 || curedAll);
}

/** Undefined if no new failure passed through a file that only the widening changed. */
function withoutHarmed(wide: Move, { fresh }: Outcome): Move | undefined {
  const traced = new Set(fresh.flatMap(({ file, frames }) => [file, ...frames.map((frame) => frame.file)]));
  const kept = Object.entries(wide.changes).filter(([path]) => path in wide.edit.changes || !traced.has(path));
  return kept.length < Object.keys(wide.changes).length ? { ...wide, changes: Object.fromEntries(kept) } : undefined;
}
