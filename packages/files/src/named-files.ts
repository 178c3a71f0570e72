import { readFileSync, statSync } from "node:fs";
import { errorCode, errorMessage, Problem } from "@reflexion/core";
import { savedText } from "./text.ts";

const MOST_MIB = 16;
const UNREADABLE: Record<string, string> = { ENOENT: "does not exist", EISDIR: "is a folder" };

/** The text of a file that the user named with `option`. */
export function readUserFile(path: string, option: string): string {
  try {
    if (statSync(path).size > MOST_MIB * 2 ** 20) throw new Error(`it is larger than ${MOST_MIB} MiB`);
    return savedText(readFileSync(path));
  } catch (error) {
    throw unreadable(path, option, error);
  }
}

export function unreadable(path: string, option: string, error: unknown): Problem {
  const cause = UNREADABLE[errorCode(error) ?? ""] ?? `cannot be read (${errorMessage(error)})`;
  return new Problem("usage", "unreadable-file", `${path} ${cause}.`, `Check the path given to ${option}.`);
}
