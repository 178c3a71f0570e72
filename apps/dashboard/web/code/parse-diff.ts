export interface DiffLine {
  /** Its place in the diff's text. */
  position: number;
  kind: "added" | "removed" | "context" | "note";
  text: string;
  before?: number;
  after?: number;
  /** The line on the other side that it replaces, or is replaced by. */
  counterpart?: string;
}

export interface DiffFile {
  position: number;
  path: string;
  lines: DiffLine[];
}

const HUNK = /^@@ -(\d+)(?:,(\d+))? \+(\d+)(?:,(\d+))? @@/;
const PREAMBLE = /^(?:diff |index |={5}|Index: |(?:new|deleted) file mode |(?:old|new) mode )/;

/** Reads a unified diff. An imported one may lack headers or be no diff at all, so every line is given some place. */
export function parseDiff(diff: string): DiffFile[] {
  const rows = diff.replace(/\r?\n$/, "").split(/\r?\n/);
  const files: DiffFile[] = [];
  let numbers: { before: number; after: number; beforeEnd: number; afterEnd: number } | undefined;

  for (let position = 0; position < rows.length; position++) {
    const [row = "", next = ""] = [rows[position], rows[position + 1]];
    const isInHunk = numbers && (numbers.before < numbers.beforeEnd || numbers.after < numbers.afterEnd);
    if (!isInHunk && PREAMBLE.test(row)) continue;
    if (!isInHunk && row.startsWith("--- ") && next.startsWith("+++ ")) {
      files.push({ position: position++, path: pathIn(next) || pathIn(row), lines: [] });
      numbers = undefined;
      continue;
    }
    if (files.length === 0) files.push({ position, path: "", lines: [] });
    const line = lineOf(row, position);
    numbers = hunkIn(row) ?? numbers;
    if (numbers && (line.kind === "context" || line.kind === "removed")) line.before = numbers.before++;
    if (numbers && (line.kind === "context" || line.kind === "added")) line.after = numbers.after++;
    files.at(-1)?.lines.push(line);
  }
  for (const { lines } of files) pairUp(lines);
  return files;
}

/** The words of `text` that lie between what it shares with `other` at its start and at its end. */
export function changedSpan(text: string, other: string): readonly [start: number, end: number] {
  const [ours, theirs] = [wordsOf(text), wordsOf(other)];
  const shortest = Math.min(ours.length, theirs.length);
  let head = 0;
  while (head < shortest && ours[head] === theirs[head]) head++;
  let tail = 0;
  while (head + tail < shortest && ours.at(-1 - tail) === theirs.at(-1 - tail)) tail++;
  return [ours.slice(0, head).join("").length, ours.slice(0, ours.length - tail).join("").length];
}

function wordsOf(text: string): string[] {
  return text.match(/\w+|[^\w]/gu) ?? [];
}

function lineOf(row: string, position: number): DiffLine {
  if (row.startsWith("+")) return { position, kind: "added", text: row.slice(1) };
  if (row.startsWith("-")) return { position, kind: "removed", text: row.slice(1) };
  if (row.startsWith("@@") || row.startsWith("\\")) return { position, kind: "note", text: row };
  return { position, kind: "context", text: row.replace(/^ /, "") };
}

function hunkIn(row: string) {
  const found = HUNK.exec(row);
  if (!found) return undefined;
  const [before, after] = [Number(found[1]), Number(found[3])];
  return { before, after, beforeEnd: before + Number(found[2] ?? 1), afterEnd: after + Number(found[4] ?? 1) };
}

function pathIn(header: string): string {
  const path = header.slice("+++ ".length).split("\t", 1)[0] ?? "";
  return path === "/dev/null" ? "" : path.replace(/^[ab]\//, "");
}

/** Where some lines give way to as many others, each is taken to replace its opposite number. */
function pairUp(lines: DiffLine[]): void {
  const signs = lines.map(({ kind }) => kind[0]).join("");
  for (const { 1: removed = "", 2: added = "", index } of signs.matchAll(/(r+)(a*)/g)) {
    if (removed.length !== added.length) continue;
    for (const [offset, line] of lines.slice(index, index + removed.length).entries()) {
      const replacement = lines[index + removed.length + offset];
      line.counterpart = replacement?.text;
      if (replacement) replacement.counterpart = line.text;
    }
  }
}
