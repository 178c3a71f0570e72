import { existsSync, lstatSync, mkdirSync, readdirSync, readlinkSync, symlinkSync } from "node:fs";
import { basename, dirname, join, relative, resolve } from "node:path";
import type { Tree } from "@reflexion/core";
import { attempt, isWithin, namesIn } from "@reflexion/files";
import { PACKAGE_CACHE } from "../project/outside.ts";

export function isNodeModules(path: string): boolean {
  return basename(path) === "node_modules";
}

export function isEnvironment(path: string): boolean {
  return (
    basename(path) === "site-packages" || ["pyvenv.cfg", "conda-meta"].some((mark) => existsSync(join(path, mark)))
  );
}

/** Such as cargo's `target`. A candidate's build must never land in the real one, where it would pass for fresh. */
export function isBuildCache(path: string): boolean {
  return existsSync(join(path, "CACHEDIR.TAG")) && !existsSync(join(path, "pyvenv.cfg"));
}

/**
 * Makes a `node_modules` in the copy out of links. Packages lead to `installed`, where the real folder can be read,
 * and a workspace's own links lead into the copy, so that an edit in one package is seen from another.
 */
export function linkPackages(tree: Tree, folder: string, installed: string): void {
  mkdirSync(join(tree.mirror, folder), { recursive: true });
  for (const entry of attempt(() => readdirSync(folder, { withFileTypes: true }), [])) {
    const [path, target] = [join(folder, entry.name), join(installed, entry.name)];
    if (PACKAGE_CACHE.test(entry.name)) continue;
    if (entry.isDirectory() && /^(?:@|\.bin$)/.test(entry.name)) linkPackages(tree, path, target);
    else symlinkSync(entry.isSymbolicLink() ? targetInCopy(path, tree) : target, join(tree.mirror, path));
  }
}

function targetInCopy(link: string, { origin }: Tree): string {
  const target = resolve(dirname(link), readlinkSync(link));
  return isWithin(target, origin) ? relative(dirname(link), target) : target;
}

/** Links a path into the mirror, around whatever is there already. */
export function linkIntoMirror(tree: Tree, path: string): void {
  const place = join(tree.mirror, path);
  if (isBehindLink(place, tree.mirror)) return;
  const present = lstatSync(place, { throwIfNoEntry: false });
  if (!present) {
    mkdirSync(dirname(place), { recursive: true });
    symlinkSync(path, place);
  } else if (present.isDirectory() && path !== tree.origin) {
    for (const name of namesIn(path)) linkIntoMirror(tree, join(path, name));
  }
}

/** Anything made there would land outside the mirror. */
function isBehindLink(place: string, mirror: string): boolean {
  const parent = dirname(place);
  if (!isWithin(parent, mirror)) return false;
  return isBehindLink(parent, mirror) || lstatSync(parent, { throwIfNoEntry: false })?.isDirectory() === false;
}
