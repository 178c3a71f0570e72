import { existsSync, lstatSync } from "node:fs";
import { posix } from "node:path";
import { anyOf } from "@reflexion/core";
import { attempt } from "@reflexion/files";
import type { IsIgnored } from "./ignored.ts";
import { LARGEST_COPIED_FILE, LARGEST_PROJECT, MOST_SURVEYED, projectTooLarge, SMALL_FOLDER } from "./limits.ts";
import { type Entry, entriesOf, isPlainName, onDisk } from "./names.ts";

export interface Listing {
  /** Tracked and unignored: the project's own files, committed or not. */
  own: string[];
  /** Ignored files that its tests may need all the same. */
  ignored: string[];
  /** To be made in a copy, each before those inside it. Tests may need an empty one. */
  folders: string[];
  /** Dependencies, data and single files that are too large to copy. */
  shared: string[];
  unreadable: string[];
  /** Of the files to copy. */
  bytes: number;
}

interface Walk {
  root: string;
  isIgnored: IsIgnored;
  listing: Listing;
  /** The walk ends as soon as the listing is past this. */
  most: { files: number; bytes: number };
  /** Everything in an ignored folder is ignored. */
  inIgnoredFolder: boolean;
  /** Absent where nothing will be copied, so that sizes and ignored folders do not matter. */
  sizeOf?: SizeOf;
}

type SizeOf = (path: string) => number;

const SECRETS = /^\.env(?:rc|\.(?!.*(?:example|sample|template)).*)?$/;
/** Version control, and caches that would be stale in a copy. */
const LEFT_OUT = /^(?:\.git|\.hg|\.jj|__pycache__|\.(?:pytest|mypy|ruff)_cache)$/;
const DEPENDENCIES = /^(?:node_modules|site-packages)$/;
const NEVER_OWN = anyOf(/^$/, SECRETS, LEFT_OUT, DEPENDENCIES);

/** The marks of a virtual environment, a conda environment and a build cache such as cargo's. */
const INSTALLED = new Set(["pyvenv.cfg", "conda-meta", "CACHEDIR.TAG"]);
/** What people commit to keep an otherwise ignored folder in git. */
const PLACEHOLDER = /^(?:\.gitkeep|\.keep|\.gitignore|README.*)$/;

/**
 * Sorts a project's files by what a copy does with them. It follows no link, and never enters dependencies.
 * `sizeOf` is asked about every file outside the ignored folders, for a caller that opens each of them anyway.
 */
export function listFiles(
  root: string,
  isIgnored: IsIgnored,
  { most = LARGEST_PROJECT, sizeOf = sizesIn(root) } = {},
): Listing {
  const walk = { root, isIgnored, listing: emptyListing(), most, inIgnoredFolder: false, sizeOf };
  if (!addEntries(walk, "", entriesOf(root, ""))) throw projectTooLarge(root);
  return walk.listing;
}

/** The project's own files, where git cannot list them. The folder may be somebody's whole home, so it stops early. */
export function ownFiles(root: string, isIgnored: IsIgnored, most = MOST_SURVEYED): string[] {
  const walk = { root, isIgnored, listing: emptyListing(), most, inIgnoredFolder: false };
  addEntries(
    walk,
    "",
    attempt(() => entriesOf(root, ""), []),
  );
  return walk.listing.own.filter(isPlainName);
}

export function sizesIn(root: string): SizeOf {
  return (path) => attempt(() => lstatSync(onDisk(root, path)).size, 0);
}

/** The same rule by the path alone, for a file that git lists. */
export function mayBeOwn(path: string): boolean {
  return !path.split("/").some((name) => NEVER_OWN.test(name));
}

/** False once the listing is too large.  */
function addEntries(walk: Walk, folder: string, entries: readonly Entry[]): boolean {
  const { listing, most } = walk;
  for (const { name, kind } of walk.sizeOf ? entries : filesFirst(entries)) {
    if (LEFT_OUT.test(name)) continue;
    const path = folder ? `${folder}/${name}` : name;
    if (kind.isDirectory()) addFolder(walk, path);
    else if ((kind.isFile() || kind.isSymbolicLink()) && !SECRETS.test(name)) addFile(walk, path);
    if (listing.own.length + listing.ignored.length > most.files || listing.bytes > most.bytes) return false;
  }
  return true;
}

/** A walk that stops early then has the nearest files. */
function filesFirst(entries: readonly Entry[]): Entry[] {
  return entries.toSorted((a, b) => Number(a.kind.isDirectory()) - Number(b.kind.isDirectory()));
}

function addFile({ listing, isIgnored, inIgnoredFolder, sizeOf }: Walk, path: string): void {
  const size = sizeOf?.(path) ?? 0;
  if (size > LARGEST_COPIED_FILE && !inIgnoredFolder && isPlainName(path)) {
    listing.shared.push(path);
    return;
  }
  listing.bytes += size;
  listing[inIgnoredFolder || isIgnored(path) ? "ignored" : "own"].push(path);
}

function addFolder(walk: Walk, path: string): void {
  const { root, listing } = walk;
  if (DEPENDENCIES.test(posix.basename(path)) && isPlainName(path)) {
    listing.shared.push(path);
    return;
  }
  const entries = attempt(() => entriesOf(root, path), undefined);
  if (!entries) {
    if (existsSync(onDisk(root, path))) listing.unreadable.push(path);
  } else if (entries.some(({ name }) => INSTALLED.has(name)) && isPlainName(path)) {
    listing.shared.push(path);
  } else if (!walk.inIgnoredFolder && isPlainName(path) && holdsOnlyIgnored(walk, path, entries)) {
    if (walk.sizeOf) addIgnoredFolder(walk, path, entries);
  } else if (posix.basename(path) !== ".env") {
    listing.folders.push(path);
    addEntries(walk, path, entries);
  }
}

function holdsOnlyIgnored({ isIgnored }: Walk, folder: string, entries: readonly Entry[]): boolean {
  if (isIgnored(`${folder}/`)) return true;
  const contents = entries.filter(({ name }) => !PLACEHOLDER.test(name));
  const pathOf = ({ name, kind }: Entry) => `${folder}/${name}${kind.isDirectory() ? "/" : ""}`;
  return contents.length > 0 && contents.every((entry) => isIgnored(pathOf(entry)));
}

/** A small one is copied, so that the check cannot write into the real one with any kind of isolation. */
function addIgnoredFolder(walk: Walk, path: string, entries: readonly Entry[]): void {
  const { listing } = walk;
  const inner = emptyListing();
  const within = { ...walk, listing: inner, most: SMALL_FOLDER, inIgnoredFolder: true, sizeOf: sizesIn(walk.root) };
  if (!addEntries(within, path, entries)) {
    listing.shared.push(path);
    return;
  }
  listing.folders.push(path);
  for (const list of ["ignored", "folders", "shared", "unreadable"] as const) listing[list].push(...inner[list]);
  listing.bytes += inner.bytes;
}

function emptyListing(): Listing {
  return { own: [], ignored: [], folders: [], shared: [], unreadable: [], bytes: 0 };
}
