import { fenced } from "@reflexion/core";

export interface Edit {
  search: string[];
  replace: string[];
  complete: boolean;
}

type Edited = { text: string } | { problem: string };

export function readEdits(body: string): Edit[] {
  const edits: Edit[] = [];
  let side: string[] | undefined;
  for (const line of body.split("\n")) {
    const edit = edits.at(-1);
    if (/^<{5,9} ?SEARCH/.test(line)) {
      side = [];
      edits.push({ search: side, replace: [], complete: false });
    } else if (edit && side === edit.search && /^={5,9}\s*$/.test(line)) {
      side = edit.replace;
    } else if (edit && side === edit.replace && /^>{5,9} ?REPLACE/.test(line)) {
      edit.complete = true;
      side = undefined;
    } else {
      side?.push(line);
    }
  }
  return edits;
}

/** Makes every edit in a block, in order. `before` is undefined for a new file. */
export function applyEdits(before: string | undefined, body: string): Edited {
  let text = before ?? "";
  for (const edit of readEdits(body)) {
    if (!edit.complete) return { problem: "an edit lacks its ======= or its >>>>>>> REPLACE line." };
    const result = applyEdit(text, edit);
    if ("problem" in result) return result;
    text = result.text;
  }
  return { text };
}

function applyEdit(text: string, { search, replace }: Edit): Edited {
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
  return replace.map((line) => (line !== "" && line.startsWith(given) ? real + line.slice(given.length) : line));
}

function nearestLines(search: readonly string[], lines: readonly string[]): string {
  const wordsOf = (line: string) => new Set(line.match(/\w+/g));
  const wanted = wordsOf(search.join("\n"));
  const scores = lines.map((line) => [...wordsOf(line)].filter((word) => wanted.has(word)).length);
  const best = scores.reduce((leader, score, index) => (score > (scores[leader] ?? 0) ? index : leader), 0);
  const reach = Math.min(search.length + 1, 8);
  return lines.slice(Math.max(0, best - reach), best + reach + 1).join("\n");
}
