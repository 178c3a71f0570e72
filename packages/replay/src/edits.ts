import type { Edit, Failure, Files } from "@reflexion/core";
import { pause } from "@reflexion/syntax";
import type { Found, Search } from "./trial.ts";

/** The edits that might cure a failure of these files and may be made. A long shot waits until every source has spoken. */
export async function* editsFor(
  failure: Failure,
  files: Files,
  gone: readonly string[],
  search: Search,
): AsyncGenerator<Found> {
  const longShots: Found[] = [];
  for (const source of search.sources) {
    await pause(search.signal);
    for await (const offered of source(failure, files)) {
      const edit = { ...offered, foundBy: source };
      if (!search.kinds.includes(edit.origin.kind)) continue;
      if (isLongShot(edit)) longShots.push(edit);
      else if (mayTry(edit, failure, gone, search)) yield edit;
    }
  }
  for (const edit of longShots) {
    if (mayTry(edit, failure, gone, search)) yield edit;
  }
}

/** An unsure edit that does not even deal with the name that is gone, and a loosening, which any safe cure outranks. */
function isLongShot({ confidence, origin }: Edit): boolean {
  return origin.kind === "loosening" || (confidence !== "sure" && origin.gone.length === 0);
}

function mayTry(edit: Edit, { fingerprint }: Failure, gone: readonly string[], search: Search): boolean {
  const isSure = edit.confidence === "sure";
  if (!isSure && !search.allowance.takesUnsure()) return false;
  for (const [path, text] of Object.entries(edit.changes)) {
    const objection = search.guard.objection(path, text, [...gone, ...edit.origin.gone]);
    if (objection && isSure) search.objections.set(fingerprint, { path, objection });
    if (objection) return false;
  }
  return true;
}
