import { type Changes, filesWith, type Proposing } from "@reflexion/core";
import { compare } from "@reflexion/evaluator";
import { applyPatch, structuredPatch } from "diff";
import { goneIn, type Move, type Search, type Trial, trailOf } from "./trial.ts";

/** Files to offer, and the moves that they add to those offered before. */
export interface Offer {
  changes: Changes;
  moves: Move[];
}

/**
 * A trail as the offers to make, one for each move. An edit that showed no effect when it was made is taken back,
 * unless the check turns out to need it. The files between are then unknown, so the trail is one offer.
 */
export async function* offersFor(reached: Trial, search: Search): Proposing<Offer[]> {
  const trail = trailOf(reached);
  let kept = { files: reached.files, moves: trail.map(({ last }) => last.move) };
  for (const { last } of trail.filter(({ last }) => last.isIdle).reverse()) {
    const reverted = takenBack(last.move, kept.files.changes);
    if (!reverted) continue;
    const files = filesWith(kept.files, reverted);
    const verdict = yield { kind: "trial", changes: files.changes, gone: goneIn(reached, search) };
    const revision = { before: reached.files.workspace, after: files.workspace };
    const isAsGood = verdict && ["same", "gained"].includes(compare(reached.verdict, verdict, revision).progress);
    if (isAsGood) kept = { files, moves: kept.moves.filter((move) => move !== last.move) };
  }
  if (kept.moves.length < trail.length) return [{ changes: kept.files.changes, moves: kept.moves }];
  return trail.map(({ files, last }) => ({ changes: files.changes, moves: [last.move] }));
}

/** Undefined if later edits are in the way. */
function takenBack(move: Move, present: Changes): Changes | undefined {
  const reverted: Record<string, string> = {};
  for (const [path, text] of Object.entries(move.changes)) {
    const reverse = structuredPatch(path, path, text ?? "", move.before.read(path) ?? "", "", "", { context: 1 });
    const result = applyPatch(present[path] ?? "", reverse, { fuzzFactor: 2 });
    if (result === false) return undefined;
    reverted[path] = result;
  }
  return reverted;
}
