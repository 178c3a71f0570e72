import type { Failure, Language, Revision } from "@reflexion/core";
import { catchAll } from "./catch-all.ts";
import { addsWork, type Edit, editsIn, gained, type Site, sitesOf, trimmedLines } from "./edits.ts";
import { isTestPath } from "./test-paths.ts";

/** How this change hides the failure instead of curing it, or undefined if it may be an honest fix. */
export function silencedError(failure: Failure, change: Revision, languages: readonly Language[]): string | undefined {
  return silencedBy(editsIn(change, languages), failure, languages);
}

export function silencedBy(
  edits: readonly Edit[],
  failure: Failure,
  languages: readonly Language[],
): string | undefined {
  const sites = sitesOf(failure, edits);
  // A test whose own callback throws is asking for a handler.
  const isThrownByTest =
    failure.test !== null && failure.category !== "logic" && isTestPath(failure.file ?? "", languages);
  return (
    suppression(edits, failure) ??
    changedAssertion(sites, failure) ??
    (isThrownByTest ? undefined : catchAll(sites, failure)) ??
    (edits.some(addsWork) ? undefined : deletion(sites, failure))
  );
}

function suppression(edits: readonly Edit[], failure: Failure): string | undefined {
  for (const edit of edits) {
    const pattern = edit.language?.suppressionOf(failure);
    if (!pattern || gained(edit, pattern) <= 0) continue;
    const marker = pattern.exec(edit.added.join("\n"))?.[0];
    return `The change adds "${marker}" to ${edit.path}, which hides the error and leaves its cause.`;
  }
  return undefined;
}

/** With no runner, the assertions of the script that was run are the check, whatever the file is called. */
function changedAssertion(sites: readonly Site[], failure: Failure): string | undefined {
  if (failure.test !== null) return undefined;
  const script = failure.frames.find((frame) => frame.own)?.file;
  const isWeakened = ({ edit, language, text, isBlamed }: Site) => {
    const { asserts } = language.statements;
    const isRewritten = isBlamed && failure.type === "AssertionError" && edit.removed.includes(text);
    return edit.path === script && (isRewritten || gained(edit, asserts) < 0);
  };
  return sites.some(isWeakened)
    ? `The change alters or removes an assertion of ${script}, which is the check.`
    : undefined;
}

function deletion(sites: readonly Site[], failure: Failure): string | undefined {
  // A line that cannot be parsed, or that a compiler calls unused, may be best deleted.
  if (failure.category === "syntax" || /\b(?:not used|unused|never (?:read|used))\b/.test(failure.message))
    return undefined;
  const site = sites.find((candidate) => (isGone(candidate) || isCutOff(candidate)) && wasNeeded(candidate, failure));
  return site && `The change only removes the failing line, ${site.edit.path}:${site.index + 1}. Make that line work.`;
}

function isGone({ edit, text }: Site): boolean {
  return !trimmedLines(edit.after).includes(text) || edit.added.some((line) => /^if\W+false\b/i.test(line));
}

/** Whether a new `return` stands above the line in its own block, with no condition to guard it. */
function isCutOff({ edit, text }: Site): boolean {
  const lines = (edit.after ?? "").split("\n").filter((line) => line.trim() !== "");
  const index = lines.findIndex((line) => line.trim() === text);
  let depth = lines[index]?.search(/\S/) ?? 0;
  for (const line of lines.slice(0, Math.max(index, 0)).reverse()) {
    const indent = line.search(/\S/);
    if (indent <= depth && /^\s*return\b/.test(line) && edit.added.includes(line.trim())) return true;
    depth = Math.min(depth, indent);
  }
  return false;
}

function wasNeeded({ language, text }: Site, { test, category }: Failure): boolean {
  const { imports, prints, raises } = language.statements;
  if (imports.test(text) || category === "import") return false;
  const isCall = /\w!?\(/.test(text);
  // Tests that pass vouch for the removal of a stray print or a placeholder's raise.
  if (test !== null) return isCall && !prints.test(text) && !raises.test(text);
  // Without a call, an unknown name may be a misspelt None.
  return isCall || category !== "name";
}
