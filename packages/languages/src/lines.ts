import type { Frame } from "@reflexion/core";

export function indentOf(line: string): number {
  return line.length - line.trimStart().length;
}

/** The lines from `start` for as long as they satisfy the test, and at most `limit` of them. */
export function takeWhile(lines: readonly string[], start: number, test: (line: string) => boolean, limit = 200) {
  const taken: string[] = [];
  for (let index = start; taken.length < limit; index++) {
    const line = lines[index];
    if (line === undefined || !test(line)) break;
    taken.push(line);
  }
  return taken;
}

export interface Section {
  header: RegExpExecArray;
  /** Where the header is. */
  index: number;
  body: string[];
}

/** Each line that matches `header`, with the lines after it up to the next such line or one that matches `end`. */
export function sectionsOf(lines: readonly string[], header: RegExp, end: RegExp): Section[] {
  const sections: Section[] = [];
  let body: string[] | undefined;
  for (const [index, line] of lines.entries()) {
    const match = header.exec(line);
    if (match) {
      body = [];
      sections.push({ header: match, index, body });
    } else if (body && end.test(line)) {
      body = undefined;
    } else {
      body?.push(line);
    }
  }
  return sections;
}

export function textOf({ header, body }: Section): string {
  return [header.input, ...body].join("\n").trimEnd();
}

export function countMatching(lines: readonly string[], pattern: RegExp): number {
  return lines.reduce((count, line) => count + Number(pattern.test(line)), 0);
}

/** An echoed line of source, and what the line below it underlines. The two must be aligned. */
export function echoOf(line: string, below = ""): Pick<Frame, "source" | "marked"> {
  const source = line.trim();
  const carets = below.trim();
  const start = indentOf(below) - indentOf(line);
  return /^[~^]+$/.test(carets) && start >= 0 ? { source, marked: { start, end: start + carets.length } } : { source };
}

/** A set, written as words with spaces between them. */
export function words(list: string): ReadonlySet<string> {
  return new Set(list.trim().split(/\s+/));
}

/** Without the indentation that they all have. */
export function dedented(lines: readonly string[]): string[] {
  const shared = lines.reduce((least, line) => (line.trim() ? Math.min(least, indentOf(line)) : least), Infinity);
  return lines.map((line) => line.slice(shared));
}
