import { lstatSync } from "node:fs";
import { join } from "node:path";
import type { Grants, Tree } from "@reflexion/core";
import { attempt, isFolder, isWithin, outermost } from "../paths.ts";
import type { Layout } from "./layout.ts";
import { isBuildCache, isNodeModules, linkPackages } from "./links.ts";
import { systemFiles } from "./system-files.ts";

interface Mount {
  at: string;
  args: string[];
}

export interface FileSystem {
  /** For bubblewrap. */
  args: string[];
  /** Places where what the code writes is held in memory. */
  inMemory: string[];
}

/**
 * The mirror as `/`, which puts the copy at the project's own path, with all else mounted on it read-only.
 * With `overlays`, dependencies and caches can be written to as well, and the writes vanish with the sandbox.
 */
export function fileSystemFor(tree: Tree, layout: Layout, grants: Grants, overlays: boolean): FileSystem {
  const system = systemFiles(grants);
  const shared = tree.shared.map((path) => join(tree.origin, path));
  const layered = outermost([...shared, ...layout.caches]);
  const covered = [...system.links.map(({ path }) => path), ...layered];
  const isNeeded = (path: string) => !covered.some((folder) => isWithin(path, folder)) && !isInCopy(path, tree);
  const readable = [...system.readable, ...layout.readable.filter(isNeeded)];
  // What holds the project is hidden by the copy, so it does not stand for what lies in the project.
  const [inside, outside] = [true, false].map((side) =>
    readable.filter((path) => isWithin(path, tree.origin) === side),
  );
  const mounts = [
    ...[...outermost(outside ?? []), ...outermost(inside ?? [])].flatMap((path) => [
      readOnly(path),
      ...masks(path, grants),
    ]),
    ...layered.flatMap((path) => (overlays && isFolder(path) ? overlay(path) : withoutOverlay(path, tree))),
    ...layout.lasting.map((path) => ({ at: path, args: ["--bind", path, path] })),
    { at: "/proc", args: ["--proc", "/proc"] },
    { at: "/dev", args: ["--dev", "/dev"] },
    ...system.devices.map((path) => ({ at: path, args: ["--dev-bind", path, path] })),
  ];
  if (readable.some((path) => isWithin(tree.origin, path))) {
    mounts.push({ at: tree.origin, args: ["--bind", tree.directory, tree.origin] });
  }
  const links = system.links.flatMap(({ path, target }) => ["--symlink", target, path]);
  const ordered = mounts.sort((a, b) => a.at.length - b.at.length).flatMap(({ args }) => args);
  // All overlays write to one file system, so the first tells of them all.
  const overlaid = overlays ? layered.filter(isFolder).slice(0, 1) : [];
  return { args: ["--bind", tree.mirror, "/", ...links, ...ordered], inMemory: ["/dev", ...overlaid] };
}

function isInCopy(path: string, tree: Tree): boolean {
  return isWithin(path, tree.origin) && attempt(() => Boolean(lstatSync(join(tree.mirror, path))), false);
}

function readOnly(path: string, at = path): Mount {
  return { at, args: ["--ro-bind", path, at] };
}

/** Another project that is installed as editable has a `.env` of its own. */
function masks(folder: string, grants: Grants): Mount[] {
  const file = join(folder, ".env");
  const isSecret = !grants.mounts.includes(folder) && attempt(() => lstatSync(file).isFile(), false);
  return isSecret ? [{ at: file, args: ["--dev-bind", "/dev/null", file] }] : [];
}

function overlay(path: string): Mount {
  return { at: path, args: ["--overlay-src", path, "--tmp-overlay", path] };
}

function withoutOverlay(path: string, tree: Tree): Mount[] {
  if (!isWithin(path, tree.origin)) return [readOnly(path)];
  if (isBuildCache(path)) return [];
  if (!isNodeModules(path)) return [readOnly(path)];
  // Vite and others write into node_modules itself, so that has to be a folder of the copy's.
  const installed = join(path, ".installed/node_modules");
  linkPackages(tree, path, installed);
  return [readOnly(path, installed)];
}
