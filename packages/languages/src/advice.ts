// What the advisers of all languages share.

import type { Consultation, Splice } from "@reflexion/core";
import { attempt } from "@reflexion/files";
import { isSlipOf } from "./packages.ts";

/** Both count from 1. */
export interface Position {
  line: number;
  column: number;
}

/** What a tool counts in a line: whole characters, the UTF-16 units of a string, or UTF-8 bytes. */
export type Unit = "characters" | "units" | "bytes";

export interface Replacement {
  file: string;
  from: Position;
  to: Position;
  text: string;
}

/** A tool's replacements as splices. Undefined unless all are in the project, since half a fix is none. */
export function splicesOf(
  replacements: readonly Replacement[],
  unit: Unit,
  { codebase, locate }: Consultation,
): Splice[] | undefined {
  const splices = replacements.flatMap(({ file: printed, from, to, text }) => {
    const file = locate(printed);
    const old = file && codebase.workspace.read(file);
    if (!file || old === undefined) return [];
    const [start, end] = [offsetAt(old, from, unit), offsetAt(old, to, unit)];
    return { file, start, end, text: text.replaceAll("\r\n", "\n") };
  });
  return splices.length > 0 && splices.length === replacements.length ? splices : undefined;
}

/** Lines and columns are the same whatever a file's line endings, as offsets into it are not. */
export function offsetAt(text: string, { line, column }: Position, unit: Unit): number {
  let start = 0;
  for (let passed = 1; passed < line; passed++) {
    start = text.indexOf("\n", start) + 1;
    if (start === 0) return text.length;
  }
  const end = text.indexOf("\n", start);
  return start + lengthOfFirst(column - 1, unit, text.slice(start, end < 0 ? undefined : end));
}

function lengthOfFirst(count: number, unit: Unit, line: string): number {
  switch (unit) {
    case "units":
      return Math.min(count, line.length);
    case "characters":
      return [...line].slice(0, count).join("").length;
    case "bytes":
      return Buffer.from(line).subarray(0, count).toString().length;
  }
}

/** The objects of output that has one on a line. Whatever else a wrapper printed is passed over. */
export function objectsIn<Shape extends object>(output: string): Partial<Shape>[] {
  const lines = output.split("\n").filter((line) => line.startsWith("{"));
  return lines.flatMap((line) => attempt((): Partial<Shape>[] => [JSON.parse(line)], []));
}

/**
 * Whether a like name can only be the same one, mistyped. Compilers also offer `len` for `lenght`, `encode` for
 * `decode` and `sha224` for `sha256`, and the code may well compile with any of them.
 */
export function isMistyped(written: string, offered: string): boolean {
  const digitsOf = (name: string) => name.replace(/\D/g, "");
  if (written.toLowerCase() === offered.toLowerCase()) return true;
  // `getName` and `setName` are a letter apart, and so are `scaleX` and `scaleY`.
  const isOtherWord = written.length === offered.length && [...written].sort().join() !== [...offered].sort().join();
  return isSlipOf(written, [offered]) && digitsOf(written) === digitsOf(offered) && !isOtherWord;
}
