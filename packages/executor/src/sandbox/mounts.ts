import { lstatSync } from "node:fs";
import { join } from "node:path";
import type { Grants, Tree } from "@reflexion/core";
import { attempt, isFolder, isWithin, outermost } from "@reflexion/files";
import type { Layout } from "./layout.ts";
import { isBuildCache, isNodeModules, linkPackages } from "./links.ts";
import { systemFiles } from "./system-files.ts";

interface Mount {
  at: string;
  args: string[];
}

/** Where bubblewrap holds what the code writes in memory. Overlays write to the same file system as `/`. */
export const IN_MEMORY = ["/", "/dev"];

/**
 * bubblewrap's arguments for an empty root with the copy at the project's own path, and all else read-only.
 * With `overlays`, dependencies and caches can be written to as well, and the writes vanish with the sandbox.
 */
export function mountArguments(tree: Tree, layout: Layout, grants: Grants, overlays: boolean): string[] {
  const system = systemFiles(grants);
  const layered = outermost([...tree.shared.map((path) => join(tree.origin, path)), ...layout.caches]);
  const covered = [...system.links.map(({ path }) => path), ...layered];
  const isNeeded = (path: string) => !covered.some((folder) => isWithin(path, folder)) && !isInCopy(path, tree);
  const readable = fewest([...system.readable, ...layout.readable.filter(isNeeded)], tree);
  const mounts: Mount[] = [
    { at: layout.home, args: ["--dir", layout.home] },
    mount("--bind", join(tree.mirror, "tmp"), "/tmp"),
    ...readable.map((path) => mount("--ro-bind", path)),
    ...readable.filter((path) => !grants.mounts.includes(path)).flatMap(maskOfSecrets),
    mount("--bind", tree.directory, tree.origin),
    ...layered.flatMap((path) => (overlays && isFolder(path) ? overlay(path) : withoutOverlay(path, tree))),
    ...layout.lasting.map((path) => mount("--bind", path)),
    { at: "/proc", args: ["--proc", "/proc"] },
    { at: "/dev", args: ["--dev", "/dev"] },
    ...system.devices.map((path) => mount("--dev-bind", path)),
    ...system.links.map(({ path, target }) => mount("--symlink", target, path)),
  ];
  // A mount hides what was there before, so each folder comes before those inside it.
  return mounts.sort((a, b) => a.at.length - b.at.length).flatMap(({ args }) => args);
}

function mount(kind: string, source: string, at = source): Mount {
  return { at, args: [kind, source, at] };
}

/** A folder stands for what is in it, except for what is in the project too, which the copy will cover. */
function fewest(paths: readonly string[], { origin }: Tree): string[] {
  const outside = paths.filter((path) => !isWithin(path, origin));
  const inside = paths.filter((path) => isWithin(path, origin));
  return [...outermost(outside), ...outermost(inside)];
}

function isInCopy(path: string, tree: Tree): boolean {
  return isWithin(path, tree.origin) && attempt(() => Boolean(lstatSync(join(tree.mirror, path))), false);
}

/** Another project that is installed as editable has a `.env` of its own. */
function maskOfSecrets(folder: string): Mount[] {
  const file = join(folder, ".env");
  const isThere = isFolder(folder) && attempt(() => lstatSync(file, { throwIfNoEntry: false })?.isFile(), false);
  return isThere ? [mount("--dev-bind", "/dev/null", file)] : [];
}

function overlay(path: string): Mount {
  return { at: path, args: ["--overlay-src", path, "--tmp-overlay", path] };
}

function withoutOverlay(path: string, tree: Tree): Mount[] {
  if (!isWithin(path, tree.origin)) return [mount("--ro-bind", path)];
  if (isBuildCache(path)) return [];
  if (!isNodeModules(path)) return [mount("--ro-bind", path)];
  // Vite and others write into node_modules itself, so that has to be a folder of the copy's.
  const installed = join(path, ".installed/node_modules");
  linkPackages(tree, path, installed);
  return [mount("--ro-bind", path, installed)];
}
