import { fenced } from "@reflexion/core";
import { shifted } from "@reflexion/syntax";
import { isClosing, isDivider, isOpening, USUAL_DIVIDER } from "./markers.ts";

/** The lines between an edit's first and last markers. Which of them divides it depends on the file. */
export interface Edit {
  lines: string[];
  complete: boolean;
}

interface Sides {
  search: string[];
  replace: string[];
}

export type Edited = { text: string } | { problem: string };

const INCOMPLETE = "an edit lacks its ======= or its >>>>>>> REPLACE line.";
const UNCLEAR = "it is unclear which line of = signs divides the edit. Keep other such lines out of it.";
const MOST_DIVIDERS = 20;

export function readEdits(body: string): Edit[] {
  const edits: Edit[] = [];
  for (const line of body.split("\n")) {
    const edit = edits.at(-1);
    if (isOpening(line)) edits.push({ lines: [], complete: false });
    else if (!edit || edit.complete) continue;
    else if (isClosing(line)) edit.complete = true;
    else edit.lines.push(line);
  }
  return edits;
}

/** Makes every edit in a block, in order. `before` is undefined for a new file. */
export function applyEdits(before: string | undefined, body: string): Edited {
  let text = before ?? "";
  const edits = readEdits(body);
  for (const edit of edits) {
    const sides = sidesOf(edit, text);
    const result = "problem" in sides ? sides : applyEdit(text, sides);
    if ("problem" in result) return edits.length > 1 ? { problem: `${nameOf(edit)}, ${result.problem}` } : result;
    text = result.text;
  }
  return { text };
}

/** The model is not shown its reply again, so a number would not tell it which edit is meant. */
function nameOf({ lines }: Edit): string {
  const opening = lines.find((line) => line.trim()) ?? "";
  return `in the edit that starts ${JSON.stringify(opening.trim().slice(0, 80))}`;
}

/** A heading's underline looks like the divider. It is part of SEARCH when the file has it in that place. */
function sidesOf({ lines, complete }: Edit, text: string): Sides | { problem: string } {
  const dividers = [...lines.keys()].filter((index) => isDivider(lines[index] ?? ""));
  const [first] = dividers;
  if (!complete || first === undefined) return { problem: INCOMPLETE };
  if (dividers.length > MOST_DIVIDERS) return { problem: UNCLEAR };

  const fileLines = text.split("\n");
  const fitsUpTo = (end: number) => placesOf(lines.slice(0, end), fileLines, (line) => line.trim()).length > 0;
  const at = dividers.findLast(fitsUpTo) ?? first;
  const [search, replace] = [lines.slice(0, at), lines.slice(at + 1)];
  const isUsual = (line = "") => line.trimEnd() === USUAL_DIVIDER;
  // The line is the file's own, so it is what follows it that SEARCH misquotes.
  const isUnderline = at > 0 && fitsUpTo(at + 1);
  if (isUnderline && (!isUsual(lines[at]) || replace.some(isUsual))) return { problem: UNCLEAR };
  const isStray = (line: string, index: number) => isUsual(line) && replace[index - 1]?.length !== USUAL_DIVIDER.length;
  return replace.some(isStray) && !search.some(isUsual) ? { problem: UNCLEAR } : { search, replace };
}

function applyEdit(text: string, { search, replace }: Sides): Edited {
  if (search.join("").trim() === "") {
    return text === ""
      ? { text: `${replace.join("\n")}\n` }
      : { problem: "SEARCH is empty. Quote the lines to replace." };
  }
  const lines = text.split("\n");
  const exact = placesOf(search, lines, (line) => line);
  const places = exact.length > 0 ? exact : placesOf(search, lines, (line) => line.trim());
  const [start] = places;
  if (places.length > 1)
    return { problem: `SEARCH fits ${places.length} places. Quote more lines, so that it fits one.` };
  if (start !== undefined) {
    const replacement = reindent(replace, search, lines.slice(start, start + search.length));
    return { text: lines.toSpliced(start, search.length, ...replacement).join("\n") };
  }
  // Models also quote part of a line.
  const pieces = text.split(search.join("\n"));
  if (pieces.length === 2) return { text: pieces.join(replace.join("\n")) };
  return { problem: `SEARCH fits nowhere. The nearest lines are:\n${fenced(nearestLines(search, lines))}` };
}

function placesOf(search: readonly string[], lines: readonly string[], normalise: (line: string) => string): number[] {
  const wanted = search.map(normalise);
  const present = lines.map(normalise);
  return [...present.keys()].filter((start) => wanted.every((line, offset) => present[start + offset] === line));
}

/** A model that got the indentation of SEARCH wrong got that of REPLACE wrong in the same way. */
function reindent(replace: readonly string[], search: readonly string[], found: readonly string[]): string[] {
  const index = search.findIndex((line) => line.trim() !== "");
  const given = /^\s*/.exec(search[index] ?? "")?.[0] ?? "";
  const real = /^\s*/.exec(found[index] ?? "")?.[0] ?? "";
  return replace.map((line) => shifted(line, given, real));
}

function nearestLines(search: readonly string[], lines: readonly string[]): string {
  const wordsOf = (line: string) => new Set(line.match(/\w+/g));
  const wanted = wordsOf(search.join("\n"));
  const scores = lines.map((line) => [...wordsOf(line)].filter((word) => wanted.has(word)).length);
  const best = scores.reduce((leader, score, index) => (score > (scores[leader] ?? 0) ? index : leader), 0);
  const reach = Math.min(search.length + 1, 8);
  return lines.slice(Math.max(0, best - reach), best + reach + 1).join("\n");
}
