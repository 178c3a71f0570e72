import { stripVTControlCharacters } from "node:util";
import { anyOf } from "@reflexion/core";

/** No tool reports an error on a longer line, and cutting there keeps every pattern's cost bounded. */
const LONGEST_LINE = 1000;

/** What a CI service or a log collector puts before every line. */
const STAMPS = [
  /^(?:[^\t]+\t[^\t]+\t)?\uFEFF?\[?\d{4}-\d\d-\d\dT[\d:.]+(?:Z|[+-][\d:]+)?\]?(?: |$)/,
  /^\[\d\d:\d\d:\d\d(?:\.\d+)?\](?: |$)/,
  /^\d{1,2}:\d\d:\d\d [AP]M:(?: |$)/,
  /^#\d+ \d+\.\d+(?: |$)/,
  /^(?:##\[error\]|remote: ?|npm (?:error|ERR!) ?)/,
];

/** What names the source of a line where several write at once: Compose, Turborepo, pnpm, torchrun, kubectl. */
const SOURCES = [
  /^[a-z][\w.-]+ +\|(?: |$)/,
  /^[\w@./-]+[: ](?:test|build|check|typecheck|lint)(?::[\w-]+)*:(?: |$)/,
  /^\[(?:rank\d+|pod\/[\w./-]+|\d{1,2})\]:?(?: |$)/,
];

/** Lines that start at the margin or at a known depth, so that whatever stands before them is a prefix. */
const LANDMARK = anyOf(
  /Traceback \(most recent call last\):$| {2}File ".*", line \d+, in \S+$/,
  /TAP version \d+$| {4}at \S+ \(\S+:\d+:\d+\)$/,
  /ERROR in \.\/|Failed to compile\.$/,
  /goroutine \d+ \[running\]:$/,
  /error\[E\d{4}\]: |thread '\S+' panicked at /,
);

/** A log's lines as the tool printed them: without colours, redrawn progress bars, quoting or prefixes. */
export function logLines(text: string): string[] {
  const lines = excerpt(text.split("\n")).map(plainLine);
  const unstamped = unquoted(lines).map((line) => STAMPS.reduce((rest, stamp) => rest.replace(stamp, ""), line));
  return bySource(unstamped);
}

function plainLine(line: string): string {
  const drawn = line.trimEnd();
  const visible = drawn.slice(drawn.lastIndexOf("\r") + 1).slice(0, 2 * LONGEST_LINE);
  const plain = visible.includes("\x1b") ? withoutEscapes(visible) : visible;
  return plain.replace(/^\uFEFF/, "").slice(0, LONGEST_LINE);
}

/** In a line of a diff whose mark has no colour, escapes are what was compared, and may be all that differs. */
function withoutEscapes(line: string): string {
  return /^(?:E +)?[-+] /.test(line) ? line.replaceAll("\x1b", "␛") : stripVTControlCharacters(line).trimEnd();
}

const MOST_LINES = 40_000;
const CONTEXT = 100;
const OF_INTEREST = /error|exception|panic|fail|traceback|loss|leak|warning|test result/i;

/** Of a very long log: the surroundings of each line that may matter, and of those the first and the last. */
function excerpt(lines: string[]): string[] {
  if (lines.length <= MOST_LINES) return lines;
  const kept: string[] = [];
  let next = 0;
  for (const [index, line] of lines.entries()) {
    if (!OF_INTEREST.test(line) && index < lines.length - 1) continue;
    const end = Math.min(lines.length, index + CONTEXT);
    for (next = Math.max(next, index - CONTEXT); next < end; next++) kept.push(lines[next] ?? "");
  }
  const excerpted = kept.length > MOST_LINES ? kept.toSpliced(MOST_LINES / 4, kept.length - MOST_LINES) : kept;
  const lengthOf = (some: string[]) => some.reduce((sum, line) => sum + line.length + 1, 0);
  // Marked as the executor marks a cut, so that no count made line by line is taken to be whole.
  return [`[${lengthOf(lines) - lengthOf(excerpted)} characters cut]`, ...excerpted];
}

/** pytest marks one line with `>` and a deep indent. A quotation marks several, or has text right after the mark. */
function unquoted(lines: string[], depth = 0): string[] {
  const isMarked = (index: number) => lines[index]?.startsWith(">") ?? false;
  const isQuoted = (line: string, index: number) =>
    isMarked(index) && (isMarked(index - 1) || isMarked(index + 1) || /^> ?\S/.test(line));
  if (depth === 3 || !lines.some(isQuoted)) return lines;
  return unquoted(
    lines.map((line, index) => (isQuoted(line, index) ? line.replace(/^> ?/, "") : line)),
    depth + 1,
  );
}

/** Sources interleave, so each one's lines are brought together. One such line alone is no prefix, unless it is all. */
function bySource(lines: string[]): string[] {
  const sources = lines.map((line) => SOURCES.map((source) => source.exec(line)?.[0]).find(Boolean) ?? "");
  const named = sources.filter(Boolean).length;
  if (named < Math.min(2, Math.max(1, lines.filter(Boolean).length))) return lines;
  const groups = new Map<string, string[]>();
  for (const [index, line] of lines.entries()) {
    const source = sources[index] ?? "";
    const group = groups.get(source.trimEnd()) ?? [];
    group.push(line.slice(source.length));
    groups.set(source.trimEnd(), group);
  }
  return [...groups.values()].flat();
}

/** Any other prefix, indentation too, is learned from a landmark. Its digits may change from line to line. */
export function withoutOtherPrefix(lines: readonly string[]): readonly string[] {
  const landmark = lines.find((line) => LANDMARK.test(line));
  const prefix = landmark?.slice(0, landmark.search(LANDMARK));
  if (!prefix) return lines;
  const shape = prefix.replace(/[^\w\s]/g, "\\$&").replace(/\d+/g, "\\d+");
  const pattern = new RegExp(`^(?:${shape}|${shape.trimEnd()}$)`);
  return lines.map((line) => line.replace(pattern, ""));
}
