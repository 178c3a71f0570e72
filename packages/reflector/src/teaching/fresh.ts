import { type Failure, missingIn, type Rewrite } from "@reflexion/core";
import { languages } from "@reflexion/languages";
import { namesItsSubject, rulesOf } from "@reflexion/rewrite";
import { dialectOf } from "@reflexion/syntax";
import { kindOfLesson } from "../travel.ts";

/**
 * Whether the cure of a line that was only just written is worth a rewrite. A decision there says what its author
 * meant, and nothing of anyone else's code. So does another name for one that no library is known to have had, as in
 * `prices.first()` or a bare `mean(prices)`.
 */
export function holdsOfAnyCode(rewrite: Rewrite, failure: Failure, diff: string): boolean {
  const [rule] = rulesOf(rewrite);
  const missing = missingIn(failure, languages);
  if (!rule || !missing || kindOfLesson({ rewrite, failure, diff }) !== "migration") return false;
  if (rule.kind === "add" || failure.category === "deprecation") return true;
  if (missing.kind === "name" && !missing.holder)
    return rulesOf(rewrite).some((each) => each.kind === "move" && each.from.length > 1);
  if (missing.kind !== "attribute" || namesItsSubject(rule)) return true;
  return dialectOf(failure.file ?? "")?.isBuiltIn?.(missing.holder ?? "") === false;
}
