import { existsSync, lstatSync, readdirSync, readFileSync } from "node:fs";
import { join, posix } from "node:path";
import type { Host } from "@reflexion/core";
import ignore from "ignore";
import { git } from "./git.ts";

export interface Listing {
  /** Tracked and unignored: the project's own files, committed or not. */
  own: string[];
  /** Ignored files that its tests may need all the same. */
  ignored: string[];
  /** Folders of dependencies or data, too large to copy. */
  shared: string[];
}

/** Secrets, version control, and caches that would be stale in a copy. */
const LEFT_OUT = /^(?:\.env(?:\.(?!example|sample|template).*)?|\.git|__pycache__|\.(?:pytest|mypy|ruff)_cache)$/;

/** An ignored folder is copied while it stays within both of these, so that the check cannot write into the real one. */
const SMALL_FOLDER = { files: 1000, bytes: 20 * 2 ** 20 };

export async function listFiles(root: string, host: Host): Promise<Listing> {
  const found = (await askGit(root, host)) ?? walkIgnoring(root);
  const listing: Listing = { own: [], ignored: [], shared: [] };
  for (const path of found.own.filter(isWanted)) {
    const dependencies = /^(?:.*?\/)??node_modules(?=\/)/.exec(path)?.[0];
    if (dependencies) found.ignored.push(dependencies);
    else if (isFolder(root, path)) listing.own.push(...filesUnder(root, path));
    else listing.own.push(path);
  }
  for (const path of outermost(found.ignored).filter(isWanted)) {
    const files = isFolder(root, path) ? smallFolder(root, path) : [path];
    if (files) listing.ignored.push(...files);
    else listing.shared.push(path);
  }
  return listing;
}

/** The files that would count as the project's own, judged without git. */
export function ownFilesIn(root: string): string[] {
  return walkIgnoring(root).own.filter(isWanted);
}

type Found = { own: string[]; ignored: string[] };

async function askGit(root: string, host: Host): Promise<Found | undefined> {
  if (!existsSync(join(root, ".git"))) return undefined;
  const list = (...flags: string[]) => git(host, root, "ls-files", "-z", "--others", "--exclude-standard", ...flags);
  const [own, ignored] = await Promise.all([list("--cached"), list("--ignored", "--directory")]);
  if (own === undefined || ignored === undefined) return undefined;
  const paths = (text: string) => [...new Set(text.split("\0").filter(Boolean))].map((path) => path.replace(/\/$/, ""));
  return { own: paths(own), ignored: paths(ignored) };
}

/** Without git, the top `.gitignore` still applies, and dependency folders are known by their looks. */
function walkIgnoring(root: string): Found {
  const rules = ignore({ allowRelativePaths: true });
  if (existsSync(join(root, ".gitignore"))) rules.add(readFileSync(join(root, ".gitignore"), "utf8"));
  const found: Found = { own: [], ignored: [] };
  const visit = (folder: string) => {
    for (const entry of readdirSync(join(root, folder), { withFileTypes: true })) {
      const path = posix.join(folder, entry.name);
      if (!entry.isDirectory()) found[rules.ignores(path) ? "ignored" : "own"].push(path);
      else if (rules.ignores(`${path}/`) || holdsDependencies(root, path)) found.ignored.push(path);
      else if (isWanted(path)) visit(path);
    }
  };
  visit("");
  return found;
}

function* filesUnder(root: string, folder: string): Generator<string> {
  for (const entry of readdirSync(join(root, folder), { withFileTypes: true })) {
    const path = posix.join(folder, entry.name);
    if (!isWanted(path)) continue;
    if (entry.isDirectory()) yield* filesUnder(root, path);
    else yield path;
  }
}

function smallFolder(root: string, folder: string): string[] | undefined {
  if (holdsDependencies(root, folder)) return undefined;
  const files: string[] = [];
  let bytes = 0;
  for (const path of filesUnder(root, folder)) {
    files.push(path);
    bytes += lstatSync(join(root, path)).size;
    if (files.length > SMALL_FOLDER.files || bytes > SMALL_FOLDER.bytes) return undefined;
  }
  return files;
}

/** git lists a folder that holds only ignored files, and those files too. */
function outermost(paths: readonly string[]): string[] {
  const all = new Set(paths);
  const isInside = (path: string): boolean =>
    path.includes("/") && (all.has(posix.dirname(path)) || isInside(posix.dirname(path)));
  return [...all].filter((path) => !isInside(path));
}

function holdsDependencies(root: string, folder: string): boolean {
  return posix.basename(folder) === "node_modules" || existsSync(join(root, folder, "pyvenv.cfg"));
}

function isFolder(root: string, path: string): boolean {
  return lstatSync(join(root, path), { throwIfNoEntry: false })?.isDirectory() ?? false;
}

function isWanted(path: string): boolean {
  return !path.split("/").some((name) => LEFT_OUT.test(name));
}
