import { existsSync, lstatSync, readFileSync } from "node:fs";
import { join } from "node:path";
import type { Host, Workspace } from "@reflexion/core";
import { git } from "../project/git.ts";
import { ignoredByRules } from "../project/ignored.ts";
import { mayBeOwn, ownFiles } from "../project/list-files.ts";
import { decodeText } from "../project/text.ts";

/** A project as it stands now, taken without writing to it or to its `.git`. */
export interface Survey {
  root: string;
  /** Null without git, and before the first commit. */
  head: { commit: string; branch: string } | null;
  /** Files that git cannot give back as they are: changed or untracked ones, or with no `head`, all. */
  loose: string[];
  /** Reads from the disk, when asked. */
  workspace: Workspace;
}

/** A larger file is data, and no lesson is drawn from it. */
const LARGEST_FILE = 2 ** 20;

export async function survey(root: string, host: Host): Promise<Survey> {
  const { head, loose, paths } = (await askGit(root, host)) ?? withoutGit(root);
  const known = new Set(paths);
  const texts = new Map<string, string | undefined>();
  const read = (path: string) => {
    if (known.has(path) && !texts.has(path)) texts.set(path, readText(join(root, path)));
    return texts.get(path);
  };
  return { root, head, loose, workspace: { paths, has: (path) => known.has(path), read } };
}

function readText(file: string): string | undefined {
  try {
    const stats = lstatSync(file);
    return stats.isFile() && stats.size <= LARGEST_FILE ? decodeText(readFileSync(file)) : undefined;
  } catch {
    return undefined;
  }
}

type Found = Pick<Survey, "head" | "loose"> & { paths: string[] };

function withoutGit(root: string): Found {
  const paths = ownFiles(root, ignoredByRules(root));
  return { head: null, loose: paths, paths };
}

/** In `git status --porcelain=v2`: the two state letters, if any, and the path. */
const STATUS_ENTRY = /^(?:1 (..)(?: \S+){6}|u (..)(?: \S+){8}|\?) (.*)$/s;

async function askGit(root: string, host: Host): Promise<Found | undefined> {
  if (!existsSync(join(root, ".git"))) return undefined;
  const flags = ["--porcelain=v2", "-z", "--branch", "--no-ahead-behind", "--no-renames", "--untracked-files=all"];
  const [status, tracked] = await Promise.all([
    git(host, root, "status", ...flags, "--ignore-submodules=all"),
    git(host, root, "ls-files", "-z"),
  ]);
  if (status === undefined || tracked === undefined) return undefined;

  const entries = status.split("\0");
  const header = (name: string) => entries.find((entry) => entry.startsWith(`# branch.${name} `))?.split(" ")[2];
  const [commit = "(initial)", branch = ""] = [header("oid"), header("head")];
  const loose = entries.flatMap((entry) => STATUS_ENTRY.exec(entry)?.[3] ?? []).filter(mayBeOwn);
  const paths = new Set([...tracked.split("\0").filter(mayBeOwn), ...loose]);
  for (const path of loose) {
    if (!existsSync(join(root, path))) paths.delete(path);
  }
  return { head: commit === "(initial)" ? null : { commit, branch }, loose, paths: [...paths] };
}

/** What git printed of a file, as the roles see it. Undefined if it is data, or was not UTF-8 and so is garbled. */
export function plainFile(text: string): string | undefined {
  return text.length > LARGEST_FILE || text.includes("\ufffd") ? undefined : decodeText(Buffer.from(text));
}
