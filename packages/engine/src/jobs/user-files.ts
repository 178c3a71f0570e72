import { accessSync, constants, existsSync, lstatSync, readFileSync, statSync } from "node:fs";
import { dirname, join } from "node:path";
import { errorCode, errorMessage, Problem } from "@reflexion/core";
import { type Original, originalOf } from "@reflexion/executor";
import { savedText } from "@reflexion/files";

const UNREADABLE: Record<string, string> = { ENOENT: "does not exist", EISDIR: "is a folder" };

/** The text of a file that the user named with `option`. */
export function readUserFile(path: string, option: string): string {
  try {
    return savedText(readFileSync(path));
  } catch (error) {
    throw unreadable(path, option, error);
  }
}

export function unreadable(path: string, option: string, error: unknown): Problem {
  const cause = UNREADABLE[errorCode(error) ?? ""] ?? `cannot be read (${errorMessage(error)})`;
  return new Problem("usage", "unreadable-file", `${path} ${cause}.`, `Check the path given to ${option}.`);
}

/** Makes sure, before any call is paid for, that a result can go here. Returns the file that it would replace. */
export function claimOutput(folder: string, name: string, force: boolean): Original | undefined {
  let existing = folder;
  while (!existsSync(existing)) existing = dirname(existing);
  if (!isWritableFolder(existing)) {
    throw new Problem(
      "usage",
      "unwritable-folder",
      `${existing} is not a folder that can be written to.`,
      "Choose another with --out.",
    );
  }
  const path = join(folder, name);
  const stats = lstatSync(path, { throwIfNoEntry: false });
  if (stats && !stats.isFile()) {
    throw new Problem("usage", "file-exists", `${path} is a folder or a link.`, "Choose another name with --file.");
  }
  if (stats && !force) {
    throw new Problem(
      "usage",
      "file-exists",
      `${path} already exists.`,
      "Add --force to replace it, or use --out or --file.",
    );
  }
  return originalOf(folder, name);
}

function isWritableFolder(path: string): boolean {
  try {
    accessSync(path, constants.W_OK);
    return statSync(path).isDirectory();
  } catch {
    return false;
  }
}
