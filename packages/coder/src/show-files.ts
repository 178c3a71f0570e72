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
const SMALLEST_SHARE = 800;
/** How far past its share a passage may go if that completes it, since a fault may be in any line that ran. */
const STRETCH = 1.75;

/**
 * The files in focus, within `room` characters: their passages by rank, whole files if those fit, and an outline.
 * What the prompt holds anyway, as `read`, is left out.
 */
export function showFiles(
  brief: Pick<Brief, "workspace" | "focus" | "guard" | "hide">,
  room: number,
  read = "",
): ShownFiles {
  const { workspace, guard, hide } = brief;
  const files = brief.focus.map(({ path }) => new Excerpt(path, guard.isProtected(path), workspace, hide));
  const all = files.flatMap((file, index) =>
    (brief.focus[index]?.passages ?? []).map((passage) => ({ file, passage })),
  );
  const placed = all.filter((each) => !isRead(each, read));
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
    const hasPassages = all.some((each) => each.file === file);
    const isWhole = addWhole(file, files.indexOf(file) < LEADING_FILES ? unused() : left());
    if (!isWhole && !hasPassages) addTop(file, Math.min(left(), room * SHARES.other));
  }
  for (const { file, passage } of placed.filter(({ file }) => !file.isProtected && !file.isWhole)) {
    if (!file.addCode(passage, [], left())) file.addWindows(passage, left());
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
  const likeliest = placed.find(({ file }) => !file.isProtected);
  const shareOf = ({ file, passage }: Placed) => {
    if (passage.isAskedFor) return Math.min(SHARES.leading, SHARES.askedFor / askedFor);
    if (file.isProtected) return SHARES.test;
    return passage.rank < askedFor + LEADING_PASSAGES ? SHARES.leading : SHARES.other;
  };
  for (const each of placed.filter(({ file }) => !file.isWhole)) {
    const { file, passage } = each;
    const share = Math.max(SMALLEST_SHARE, room * shareOf(each));
    const isWanted = passage.isAskedFor || each === likeliest;
    const stretched = Math.min(left(), file.isProtected || passage.isAskedFor ? share : share * STRETCH);
    const isComplete =
      (isWanted && file.addCode(passage, [], Math.min(left(), share))) ||
      file.addCode(passage, passage.idle ?? [], stretched);
    if (!isComplete) file.addWindows(passage, Math.min(left(), share));
    const isLeading = passage.rank < askedFor + LEADING_PASSAGES && file.size > 0;
    if (!isLeading) continue;
    addImports(file, Math.min(left(), room * SHARES.imports));
    file.addDocumentation(passage, Math.min(left(), room * SHARES.documentation));
  }
}

function isRead({ file, passage }: Placed, read: string): boolean {
  if (!read.includes(file.path)) return false;
  return read.includes(`\n${file.lines.slice(passage.first - 1, passage.last).join("\n")}\n`);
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
  file.addWindows({ first, last: file.lines.length, lines: [first], rank: 0 }, room);
}
