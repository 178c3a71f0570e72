import type { SourceFile } from "@reflexion/core";

const USUAL_STEP = 4;
/** A file with more lines than this in the other style has no style to keep. */
const MOST_EXCEPTIONS = 0.1;

export function indentOf(line: string): string {
  return /^[ \t]*/.exec(line)?.[0] ?? "";
}

/** The line, moved as far as it is from one indent to the other. */
export function shifted(line: string, from: string, to: string): string {
  if (line === "") return line;
  if (line.startsWith(from)) return to + line.slice(from.length);
  if (to.startsWith(from)) return to.slice(from.length) + line;
  const surplus = from.startsWith(to) ? from.slice(to.length) : "";
  return line.startsWith(surplus) ? line.slice(surplus.length) : line;
}

/**
 * The new text, with its new lines in the tabs or spaces that the file had. `source` is that file, if it is code.
 * Where it is not, as in a Makefile, a new tab may be the very fix, so only a file in tabs is kept in its style.
 */
export function inStyleOf(before: string, text: string, source: SourceFile | undefined): string {
  const oldLines = before.split("\n");
  const style = styleOf(oldLines, source);
  if (style === undefined || (style !== "\t" && !source)) return text;

  const old = new Set(oldLines);
  const after = source?.withText(text);
  const lines = text.split("\n");
  const isForeign = (line: string) => (style === "\t" ? /^\t* {2}/ : /^ *\t/).test(line) && !old.has(line);
  const foreign = new Set([...lines.keys()].filter((at) => isForeign(lines[at] ?? "") && !isInString(after, at + 1)));
  const step = stepOf([...foreign].map((at) => lines[at] ?? ""));
  const restyle = (line: string) => {
    const indent = indentOf(line);
    return (
      (style === "\t" ? indent.replaceAll(step, "\t") : indent.replaceAll("\t", style)) + line.slice(indent.length)
    );
  };
  const restyled = lines.map((line, at) => (foreign.has(at) ? restyle(line) : line)).join("\n");
  // Otherwise the indentation is all that the edit changes, so it means to.
  return restyled === before ? text : restyled;
}

/** One level of the file's indentation. */
function styleOf(lines: readonly string[], source: SourceFile | undefined): string | undefined {
  const tabbed = lines.filter((line) => /^\t+\S/.test(line));
  const isSpaced = (line: string, at: number) =>
    /^ {2,}\S/.test(line) && !(tabbed.length > 0 && isInString(source, at + 1));
  const spaced = lines.filter(isSpaced);
  if (spaced.length < tabbed.length * MOST_EXCEPTIONS) return "\t";
  return tabbed.length < spaced.length * MOST_EXCEPTIONS ? stepOf(spaced) : undefined;
}

function stepOf(lines: readonly string[]): string {
  const widths = lines.map((line) => indentOf(line).replaceAll("\t", "").length);
  return " ".repeat(widths.reduce((least, width) => (width > 1 ? Math.min(least, width) : least), USUAL_STEP));
}

/** The start of such a line is data, and no indentation. */
export function isInString(file: SourceFile | undefined, line: number): boolean {
  const start = file?.lineStart(line) ?? 0;
  const around = file?.leafAt(start)?.lineage ?? [];
  return around.some((node) => node.kind.includes("string") && node.start < start);
}
