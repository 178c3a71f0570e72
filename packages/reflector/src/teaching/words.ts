import type { Failure, Rewrite, Workspace } from "@reflexion/core";
import type { Versions } from "./dependencies.ts";
import type { Hunk } from "./hunks.ts";
import { linesOf } from "./passage.ts";

// What a lesson says when no model explained the fix. It states what was observed, and guesses nothing.

const LONGEST_QUOTE = 120;
const MOST_EDITS_TOLD = 3;

export function causeOf(failure: Failure, workspace: Workspace, libraries: Versions): string {
  const code = failure.file ? linesOf(workspace, failure.file)[(failure.line ?? 0) - 1] : undefined;
  const sentence = shortened(failure.message.split(/\n|\. (?=[A-Z])/, 1)[0] ?? "", 200).replace(/\.$/, "");
  const error = sentence ? `${failure.type}: ${sentence}` : failure.type;
  const versions = Object.entries(libraries).map(([name, version]) => `${name} ${version}`);
  const setting = failure.portable && versions.length > 0 ? ` (${versions.join(", ")})` : "";
  return `${code?.trim() ? `${quoted(code)} failed with ` : ""}${error}${setting}.`;
}

export function adviceOn(hunks: readonly Hunk[], rewrite: Rewrite | undefined): string {
  const isTelling = rewrite?.before.trim() && rewrite.after.trim() && rewrite.before !== rewrite.after;
  if (!rewrite || !isTelling) return editsIn(hunks);
  // An import comes first in `after`, on a line of its own.
  const [code = "", ...imports] = rewrite.after.split("\n").reverse();
  if (imports.length > 0 && code === rewrite.before) return `Add ${imports.reverse().map(quoted).join(" and ")}.`;
  if (imports.length > 0 && rewrite.rules[0]?.kind === "edit") return editsIn(hunks);
  if (rewrite.rules.some(({ kind, to }) => kind === "move" && !to))
    return `Remove the import of ${quoted(rewrite.before)}.`;
  const holes = [...new Set(rewrite.before.match(/\$+[A-Z_]\b/g))];
  const legend = holes.length > 0 ? `, with your own code for ${holes.join(" and ")}` : "";
  return `Replace ${quoted(rewrite.before)} with ${quoted(rewrite.after)}${legend}.`;
}

/** The hunks as a few instructions. */
export function editsIn(hunks: readonly Hunk[]): string {
  const edits = [...new Set(hunks.map(editIn))];
  const rest = edits.length - MOST_EDITS_TOLD;
  return [...edits.slice(0, MOST_EDITS_TOLD), ...(rest > 0 ? [`(And ${rest} more.)`] : [])].join(" ");
}

function editIn(hunk: Hunk): string {
  const [removed = "", added = ""] = [hunk.old, hunk.now].map(({ code }) => code.join(" "));
  if (removed === "") return `Add ${quoted(added)} to ${hunk.path}.`;
  if (added === "") return `Remove ${quoted(removed)} from ${hunk.path}.`;
  if (quoted(removed) === quoted(added)) return `Correct the lines from ${quoted(added)} in ${hunk.path}.`;
  return `Replace ${quoted(removed)} with ${quoted(added)}.`;
}

function quoted(code: string): string {
  return `\`${shortened(code, LONGEST_QUOTE)}\``;
}

function shortened(text: string, length: number): string {
  const line = text.replace(/\s+/g, " ").trim();
  return line.length <= length ? line : `${line.slice(0, length - 1)}…`;
}
