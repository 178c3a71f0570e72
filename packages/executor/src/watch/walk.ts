import { type Dirent, readdirSync, readFileSync } from "node:fs";
import { join } from "node:path";
import ignore from "ignore";

/** Secrets, dependencies and caches: never the user's code, whether or not git ignores them. */
const NEVER_WATCHED =
  /(?:^|\/)(?:\.env(?:\.[^/]*)?|\.git|node_modules|site-packages|__pycache__|\.\w+_cache|target\/(?:debug|release))(?:\/|$)/;

/** The folder may be somebody's whole home. */
const MOST_ENTRIES = 30_000;

export function isWatched(path: string): boolean {
  return path !== "" && !path.endsWith("/") && !NEVER_WATCHED.test(path);
}

/** The files of a project that has no git, shallowest first. Hidden folders and environments are passed over. */
export function walk(root: string): string[] {
  const isIgnored = ignoreRules(root);
  const files: string[] = [];
  const folders = [""];
  for (const folder of folders) {
    if (files.length + folders.length > MOST_ENTRIES) break;
    const entries = entriesOf(join(root, folder));
    if (folder !== "" && entries.some(({ name }) => name === "pyvenv.cfg" || name === "CACHEDIR.TAG")) continue;
    for (const entry of entries) {
      const path = folder + entry.name;
      if (!isWatched(path)) continue;
      if (entry.isFile() && !isIgnored(path)) files.push(path);
      if (entry.isDirectory() && !entry.name.startsWith(".") && !isIgnored(`${path}/`)) folders.push(`${path}/`);
    }
  }
  return files;
}

function ignoreRules(root: string): (path: string) => boolean {
  try {
    const rules = ignore({ allowRelativePaths: true }).add(readFileSync(join(root, ".gitignore"), "utf8"));
    return (path) => rules.ignores(path);
  } catch {
    return () => false;
  }
}

function entriesOf(folder: string): Dirent[] {
  try {
    return readdirSync(folder, { withFileTypes: true });
  } catch {
    return [];
  }
}
