import { accessSync, constants, copyFileSync, readdirSync, statSync } from "node:fs";
import { join, posix } from "node:path";
import { type Input, Problem, workspaceOf } from "@reflexion/core";
import { unreadable } from "@reflexion/files";
import { type Snapshot, snapshotOfFiles } from "./snapshot.ts";

const MOST_FILES = 10_000;
const NOT_DATA = [".git", "__pycache__"];

/** The file at this path, or every file in the folder. */
export function inputsAt(path: string, name: string, found: Input[] = []): Input[] {
  if (found.length >= MOST_FILES) {
    const hint = "Give fewer, or let the program read them where they are with --mount.";
    throw new Problem("usage", "too-large", `There are over ${MOST_FILES} input files, such as ${path}.`, hint);
  }
  if (!isFolder(path)) found.push({ name, path });
  else {
    for (const entry of readdirSync(path, { withFileTypes: true })) {
      // A link could lead anywhere, and the user named only this folder.
      const isWanted = (entry.isFile() || entry.isDirectory()) && !NOT_DATA.includes(entry.name);
      if (isWanted) inputsAt(join(path, entry.name), `${name}/${entry.name}`, found);
    }
  }
  return found;
}

function isFolder(path: string): boolean {
  try {
    accessSync(path, constants.R_OK);
    const stats = statSync(path);
    if (!stats.isFile() && !stats.isDirectory()) throw new Error("it is neither a file nor a folder");
    return stats.isDirectory();
  } catch (error) {
    throw unreadable(path, "--input", error);
  }
}

/** Everything goes into one folder, so each name has to stay inside it and be the only one of its kind. */
export function checkNames(names: readonly string[]): void {
  const folders = new Set(names.flatMap(foldersOf));
  const seen = new Set<string>();
  for (const name of names) {
    const isPlain = name.split("/").every((part) => !["", ".", "..", ".git"].includes(part)) && !name.includes("\0");
    if (!isPlain) {
      const hint = "Give a name such as data.csv or data/sales.csv.";
      throw new Problem("usage", "bad-option", `${JSON.stringify(name)} cannot be a file's name.`, hint);
    }
    if (seen.has(name) || folders.has(name)) {
      const hint = "The result, its tests and its inputs share a folder. Rename one, or name the result with --file.";
      throw new Problem("usage", "bad-option", `Two files would both be called ${name}.`, hint);
    }
    seen.add(name);
  }
}

function foldersOf(name: string): string[] {
  const parent = posix.dirname(name);
  return parent === "." || parent === name ? [] : [parent, ...foldersOf(parent)];
}

/** The inputs are in every tree but not in the workspace, so no role can read one whole. */
export async function snapshotWith(
  files: Readonly<Record<string, string>>,
  inputs: readonly Input[],
  origin: string,
): Promise<Snapshot> {
  const texts = Object.fromEntries(inputs.map((input) => [input.name, "text" in input ? input.text : ""]));
  const snapshot = await snapshotOfFiles({ ...texts, ...files }, origin);
  try {
    // Copied and never read, since one may be larger than the memory.
    for (const input of inputs) {
      if ("path" in input) copyFileSync(input.path, join(snapshot.directory, input.name), constants.COPYFILE_FICLONE);
    }
    const readable = Object.keys(files).map((path) => [path, snapshot.workspace.read(path) ?? ""]);
    return { ...snapshot, workspace: workspaceOf(Object.fromEntries(readable)) };
  } catch (error) {
    snapshot.dispose();
    throw error;
  }
}
