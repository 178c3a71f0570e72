import { closeSync, fstatSync, openSync, readSync } from "node:fs";
import { errorCode, errorMessage, Problem } from "@reflexion/core";
import { savedText } from "./text.ts";

const MOST_MIB = 16;
const UNREADABLE: Record<string, string> = { ENOENT: "does not exist", EISDIR: "is a folder" };

/** The text of a file that the user named with `option`, or that is found by its name. */
export function readUserFile(path: string, option?: string): string {
  try {
    const bytes = readUpTo(path, MOST_MIB * 2 ** 20);
    if (!bytes) throw new Error(`it is larger than ${MOST_MIB} MiB`);
    return savedText(bytes);
  } catch (error) {
    throw unreadable(path, option, error);
  }
}

export function unreadable(path: string, option: string | undefined, error: unknown): Problem {
  const cause = UNREADABLE[errorCode(error) ?? ""] ?? `cannot be read (${errorMessage(error)})`;
  const hint = option ? `Check the path given to ${option}.` : "Mend it, or move it away.";
  return new Problem("usage", "unreadable-file", `${path} ${cause}.`, hint);
}

/** Undefined if there is more. A pipe has no size to ask for, and may never end. */
export function readUpTo(path: string, most: number): Buffer | undefined {
  const file = openSync(path, "r");
  try {
    if (fstatSync(file).size > most) return undefined;
    const chunks: Buffer[] = [];
    for (let size = 0; size <= most; ) {
      const chunk = Buffer.allocUnsafe(2 ** 16);
      const length = readSync(file, chunk);
      if (length === 0) return Buffer.concat(chunks);
      chunks.push(chunk.subarray(0, length));
      size += length;
    }
    return undefined;
  } finally {
    closeSync(file);
  }
}
