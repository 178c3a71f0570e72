import { existsSync } from "node:fs";
import { join } from "node:path";
import type { Host } from "@reflexion/core";
import { textOf } from "@reflexion/files";
import ignore from "ignore";
import { git } from "./git.ts";
import { onDisk } from "./names.ts";

/** A folder's path ends in a slash. It is not asked about what lies inside an ignored folder. */
export type IsIgnored = (path: string) => boolean;

/** git's own answer where there is one, since it knows of tracked files and of every ignore file. */
export async function ignoredIn(root: string, host: Host): Promise<IsIgnored> {
  const flags = ["-z", "--others", "--ignored", "--directory", "--exclude-standard", "--exclude=node_modules"];
  const listed = existsSync(join(root, ".git")) ? await git(host, root, "ls-files", ...flags) : undefined;
  if (listed === undefined) return ignoredByRules(root);
  const ignored = new Set(listed.split("\0"));
  return (path) => ignored.has(String(onDisk("", path)));
}

/** Without git, the top `.gitignore` still applies. */
export function ignoredByRules(root: string): IsIgnored {
  const text = textOf(join(root, ".gitignore"));
  if (!text) return () => false;
  const rules = ignore({ allowRelativePaths: true }).add(text);
  return (path) => rules.ignores(path);
}
