import { existsSync } from "node:fs";
import { join } from "node:path";
import type { Host } from "@reflexion/core";
import { git } from "./git.ts";

/** A file's text as it was last committed, empty if it never was. Undefined in a project that has no commits. */
export async function committedText(root: string, path: string, host: Host): Promise<string | undefined> {
  if (!existsSync(join(root, ".git"))) return undefined;
  const text = await git(host, root, "cat-file", "blob", `HEAD:${path}`);
  if (text !== undefined) return text;
  return (await git(host, root, "rev-parse", "--verify", "HEAD")) === undefined ? undefined : "";
}
