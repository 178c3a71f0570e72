import { existsSync, lstatSync, rmSync, statSync, symlinkSync } from "node:fs";
import { dirname, isAbsolute, join, relative, resolve } from "node:path";
import { Problem, type Tree } from "@reflexion/core";
import { attempt, isExecutable, isWithin, realPath } from "@reflexion/files";
import { onDisk } from "../project/names.ts";
import type { Layout } from "./layout.ts";
import { isBuildCache, isEnvironment, isNodeModules, linkIntoMirror, linkPackages } from "./links.ts";

// With no mounts, what a snapshot only shares has to be put into the tree somehow.

const MIB = 2 ** 20;
/** Nobody's data, and of no use as a copy. */
const SYSTEM = /^\/(?:dev|proc|sys|nix\/store)\//;

/** Where nothing stops a write, every path in the project has to end in a copy. */
export async function copyAllInReach(tree: Tree, layout: Layout): Promise<void> {
  const copied = [tree.origin];
  async function copy(path: string, name = relative(tree.origin, path)): Promise<void> {
    if (!(await tree.copyIn(path, layout.limits.diskMib * MIB))) throw tooLarge(name, layout);
    copied.push(path);
  }
  const mounted = layout.mounted.filter((path) => isWithin(path, tree.origin));
  for (const path of [...sharedPaths(tree), ...mounted]) await copy(path);

  const isCopied = (path: string) => copied.some((top) => isWithin(path, top));
  const staysInCopy = (place: string) => isWithin(place, tree.mirror) && isCopied(place.slice(tree.mirror.length));
  for (const { path, target } of tree.links()) {
    if (!isAbsolute(target) && staysInCopy(join(tree.mirror, dirname(path), target))) continue;
    const named = resolve(dirname(path), target);
    const real = realPath(named);
    if (!isCopied(real) && isOfMachine(real, layout)) {
      relink(tree, path, named);
      continue;
    }
    const holdsTheProject = [tree.origin, tree.mirror].some((held) => isWithin(held, real));
    if (!isCopied(real) && !holdsTheProject && existsSync(real)) {
      await copy(real, `${real}, which ${relative(tree.origin, path)} links to,`);
    }
    relink(tree, path, join(tree.mirror, real));
  }
}

/** Where the kernel refuses writes outside the tree, a link is safe. Data is still copied if it fits, so that it can be written. */
export async function copyDataAndLinkTheRest(tree: Tree, layout: Layout): Promise<void> {
  for (const path of sharedPaths(tree)) {
    if (isNodeModules(path)) linkPackages(tree, path, path);
    else if (isEnvironment(path) || !(await tree.copyIn(path, layout.limits.diskMib * MIB))) linkIntoMirror(tree, path);
  }
}

/** A build cache starts empty. */
function sharedPaths({ shared, origin }: Tree): string[] {
  return shared.map((path) => join(origin, path)).filter((path) => !isBuildCache(path));
}

/** A device, or an installed program, which finds its libraries from where it really is. */
function isOfMachine(path: string, { readable, mounted }: Layout): boolean {
  const stats = attempt(() => statSync(path), undefined);
  if (SYSTEM.test(path) || (stats && !stats.isFile() && !stats.isDirectory())) return true;
  const isIn = (folders: readonly string[]) => folders.some((folder) => isWithin(path, folder));
  return isExecutable(path) && isIn(["/usr", "/bin", ...readable]) && !isIn(mounted);
}

function relink(tree: Tree, path: string, target: string): void {
  const link = onDisk(tree.mirror, path);
  if (!lstatSync(link, { throwIfNoEntry: false })?.isSymbolicLink()) return;
  rmSync(link);
  symlinkSync(target, link);
}

function tooLarge(name: string, { limits }: Layout): Problem {
  const message = `With no isolation, only a copy keeps code from changing your files, and ${name} takes the copy past ${limits.diskMib} MiB.`;
  const hint =
    "Install bubblewrap, which needs no copy. Or allow a larger one with --max-disk MIB, or move that out of the project.";
  return new Problem("blocked", "too-large-to-protect", message, hint);
}
