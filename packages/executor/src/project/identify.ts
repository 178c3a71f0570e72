import { createHash } from "node:crypto";
import { existsSync, realpathSync } from "node:fs";
import { basename, dirname, join } from "node:path";
import type { Host, Project } from "@reflexion/core";
import { git } from "./git.ts";

/** The repository that holds this folder, or the folder itself if none does or the repository ignores it. */
export async function projectRoot(directory: string, host: Host): Promise<string> {
  const start = realpathSync(directory);
  let root = start;
  while (!existsSync(join(root, ".git"))) {
    if (root === dirname(root)) return start;
    root = dirname(root);
  }
  const isIgnored = root !== start && (await git(host, start, "check-ignore", "-q", ".")) !== undefined;
  return isIgnored ? start : root;
}

/** A project is known by its remote, else its first commit, else its path. */
export async function identifyProject(root: string, host: Host): Promise<Project> {
  const identity = (await repositoryIdentity(root, host)) ?? root;
  return { id: createHash("sha256").update(identity).digest("hex").slice(0, 16), name: basename(root), root };
}

async function repositoryIdentity(root: string, host: Host): Promise<string | undefined> {
  if (!existsSync(join(root, ".git"))) return undefined;
  const remote = await git(host, root, "config", "--get", "remote.origin.url");
  if (remote) return plainRemote(remote);
  const firstCommits = await git(host, root, "rev-list", "--max-parents=0", "HEAD");
  return firstCommits?.trim().split("\n").at(-1);
}

/** One spelling for the HTTPS and SSH forms of a remote, without credentials. */
function plainRemote(url: string): string {
  return url
    .trim()
    .replace(/^[\w+]+:\/\//, "")
    .replace(/^[^/]*@/, "")
    .replace(/:(?:\d+\/)?/, "/")
    .replace(/(?:\.git)?\/?$/, "")
    .toLowerCase();
}
