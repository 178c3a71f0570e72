import type { SourceFile } from "@reflexion/core";
import { isInImport, isUndefined, leavesOn } from "@reflexion/syntax";
import { structuredPatch } from "diff";
import { Draft } from "../edit/draft.ts";
import { addPreamble } from "../replay/apply.ts";
import { importsOnlyIn, type Mended, seenFrom } from "./mended.ts";

/** Lines of the mended file, from `start` on, and those that took their place. */
interface Swap {
  start: number;
  old: string[];
  now: string[];
}

/**
 * Where the failing line reads as the mended one did, it gets the same lines at its own depth, and the imports that
 * came with them. A fix that only imported what the line lacked is repeated however the line reads.
 */
export function sameLines(mended: Mended, target: SourceFile, line: number): string | undefined {
  const draft = new Draft(target);
  const swap = swapOf(mended);
  const first = swap ? line - (mended.line - swap.start) : line;
  if (swap) {
    const lines = target.text.split("\n");
    if (first < 1 || !swap.old.every((text, offset) => lines[first - 1 + offset]?.trim() === text.trim()))
      return undefined;
    const [from = "", to = ""] = [swap.old[0], lines[first - 1]].map((text) => /^[ \t]*/.exec(text ?? "")?.[0]);
    const now = swap.now.map(
      (text) => `${text !== "" && text.startsWith(from) ? to + text.slice(from.length) : text}\n`,
    );
    draft.apply([
      { start: target.lineStart(first), end: target.lineStart(first + swap.old.length), text: now.join("") },
    ]);
  }

  const written = leavesOn(draft.source, first, first + Math.max(1, swap?.now.length ?? 1) - 1);
  const lacking = written.filter((leaf) => !isInImport(leaf) && isUndefined(leaf)).map(({ text }) => text);
  const imports = importsOnlyIn(mended.after, mended.before)
    .filter(({ local }) => lacking.includes(local))
    .map((binding) => seenFrom(target, binding));
  const [site] = leavesOn(target, line, line);
  if (site) addPreamble(draft, { imports, statements: [] }, site);
  const { text, syntaxErrors } = draft.source;
  return text === target.text || syntaxErrors > target.syntaxErrors ? undefined : text;
}

/** The change at the failing line. Lines that were only put in above it hold on to it. */
function swapOf({ before, after, line }: Mended): Swap | undefined {
  const { hunks } = structuredPatch("", "", before.text, after.text, "", "", { context: 0 });
  const blamed = before.text.split("\n")[line - 1] ?? "";
  for (const { oldStart: start, oldLines, newStart, lines } of hunks) {
    const [old = [], now = []] = ["-", "+"].map((sign) =>
      lines.flatMap((text) => (text.startsWith(sign) ? text.slice(1) : [])),
    );
    if (start <= line && line < start + oldLines) return { start, old, now };
    const isOnlyImports = leavesOn(after, newStart, newStart + now.length - 1).every(isInImport);
    if (start === line && !isOnlyImports) return { start, old: [blamed], now: [...now, blamed] };
  }
  return undefined;
}
