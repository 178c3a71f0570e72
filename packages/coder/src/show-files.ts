import type { Brief, Passage } from "@reflexion/core";
import { Excerpt, range } from "./excerpt.ts";
import { outlineOf } from "./left-out.ts";

export interface ShownFiles {
  text: string;
  /** The files that were shown from their first line to their last. */
  whole: string[];
}

type Placed = { file: Excerpt; passage: Passage };

/** A longer file could not be written back within one reply's output budget. */
const LONGEST_WHOLE_FILE = 8000;
/** Tests are there to be read, and their failing lines say most of it. */
const LONGEST_WHOLE_TEST = 2500;
/** Past the first few, a file with no passage to show is background, and may not eat into `spared`. */
const LEADING_FILES = 3;
const LEADING_PASSAGES = 4;

/** Of the room: the most for one passage of each kind, for all that were asked for, and for what comes with a passage. */
const SHARES = {
  leading: 0.36,
  other: 0.18,
  test: 0.15,
  askedFor: 0.6,
  imports: 0.04,
  documentation: 0.06,
  outline: 0.07,
  spared: 0.3,
};
/** No share is less than this many characters, which would show nothing useful. */
const SMALLEST_SHARE = 500;

/** The files in focus, within `room` characters: their passages by rank, whole files if those fit, and an outline. */
export function showFiles(brief: Pick<Brief, "workspace" | "focus" | "guard" | "hide">, room: number): ShownFiles {
  const { workspace, guard, hide } = brief;
  const files = brief.focus.map(({ path }) => new Excerpt(path, guard.isProtected(path), workspace, hide));
  const placed = files.flatMap((file, index) =>
    (brief.focus[index]?.passages ?? []).map((passage) => ({ file, passage })),
  );
  placed.sort((a, b) => a.passage.rank - b.passage.rank);
  const unused = () => room - files.reduce((sum, { size }) => sum + size, 0);
  const left = () => unused() - room * SHARES.outline;

  const isFirst = (file: Excerpt, index: number) => index < LEADING_FILES || placed.some((each) => each.file === file);
  const leading = files.filter(isFirst);
  const sizes = leading.map(({ path, lines }) => path.length + lines.join("\n").length + 25);
  // Where there is no choice to make, no file needs to be parsed.
  if (sizes.reduce((sum, size) => sum + size, 0) <= room) for (const file of leading) addWhole(file, unused());
  addPassages(placed, room, left);
  for (const file of leading) {
    if (!addWhole(file, unused()) && file.size === 0) addTop(file, Math.min(left(), room * SHARES.other));
  }
  for (const { file, passage } of placed.filter(({ file }) => !file.isProtected && !file.isWhole)) {
    file.addPassage(passage, left());
  }
  for (const file of files) addWhole(file, unused() - room * SHARES.spared);

  const shown = files.filter(({ size }) => size > 0);
  const outline = outlineOf(placed, Math.min(unused(), room * SHARES.outline));
  return {
    text: [...shown.map(({ text }) => text), ...(outline ? [outline] : [])].join("\n\n"),
    whole: shown.filter(({ isWhole }) => isWhole).map(({ path }) => path),
  };
}

function addPassages(placed: readonly Placed[], room: number, left: () => number): void {
  const askedFor = placed.filter(({ passage }) => passage.isAskedFor).length;
  const shareOf = ({ file, passage }: Placed) => {
    if (passage.isAskedFor) return Math.min(SHARES.leading, SHARES.askedFor / askedFor);
    if (file.isProtected) return SHARES.test;
    return passage.rank < askedFor + LEADING_PASSAGES ? SHARES.leading : SHARES.other;
  };
  for (const each of placed.filter(({ file }) => !file.isWhole)) {
    const { file, passage } = each;
    file.addPassage(passage, Math.min(left(), Math.max(SMALLEST_SHARE, room * shareOf(each))));
    const isLeading = passage.rank < askedFor + LEADING_PASSAGES && file.size > 0;
    if (!isLeading) continue;
    addImports(file, Math.min(left(), room * SHARES.imports));
    file.addDocumentation(passage, Math.min(left(), room * SHARES.documentation));
  }
}

/** They say what the names in a passage are, and a fix often needs one more. */
function addImports(file: Excerpt, room: number): void {
  const statements = new Set(file.source?.bindings.map(({ node }) => node.statement));
  const atTop = [...statements].filter(({ parent }) => parent === file.source?.root);
  const lines = atTop.flatMap(({ line, lastLine }) => range(line, lastLine));
  file.add(lines, room);
}

function addWhole(file: Excerpt, room: number): boolean {
  const longest = file.isProtected ? LONGEST_WHOLE_TEST : LONGEST_WHOLE_FILE;
  return file.lines.join("\n").length <= longest && file.addWhole(room);
}

/** From its first statement, since the comments before that are mostly a licence. */
function addTop(file: Excerpt, room: number): void {
  const first = file.source?.root.items[0]?.line ?? 1;
  file.addPassage({ first, last: file.lines.length, lines: [first], rank: 0 }, room);
}
