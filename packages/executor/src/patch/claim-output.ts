import { accessSync, constants, existsSync, lstatSync, statSync } from "node:fs";
import { dirname, join } from "node:path";
import { Problem } from "@reflexion/core";
import { type Original, originalOf } from "./patch.ts";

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
