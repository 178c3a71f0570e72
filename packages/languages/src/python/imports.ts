import { posix } from "node:path";
import type { Workspace } from "@reflexion/core";

const IMPORT = /^[ \t]*(?:from ([\w.]+) import (\([^)]*\)|.*)|import (.*))/gm;

export function importsOf(path: string, workspace: Workspace): string[] {
  const found = new Set<string>();
  for (const [, from, members, plain] of (workspace.read(path) ?? "").matchAll(IMPORT)) {
    // In `from a import b`, b may be a module of its own.
    const modules = from ? [...namesIn(members).map((name) => memberOf(from, name)), from] : namesIn(plain);
    for (const module of modules) {
      const file = placesOf(module, path).find((place) => workspace.has(place));
      if (file) found.add(file);
    }
  }
  return [...found];
}

function namesIn(list = ""): string[] {
  return list.split(",").flatMap((item) => /[\w.]+/.exec(item)?.[0] ?? []);
}

function memberOf(module: string, name: string): string {
  return module.endsWith(".") ? module + name : `${module}.${name}`;
}

/** Where a module could be: beside the importer, or in any folder above it, or in such a folder's `src`. */
function placesOf(module: string, importer: string): string[] {
  const name = module.replace(/^\.+/, "");
  const dots = module.length - name.length;
  const folder = posix.dirname(importer);
  const roots = dots > 0 ? [posix.join(folder, "../".repeat(dots - 1))] : searchRoots(folder);
  const stems = roots.map((root) => posix.join(root, name.replaceAll(".", "/")));
  return stems.flatMap((stem) => [`${stem}.py`, posix.join(stem, "__init__.py")]);
}

function searchRoots(folder: string): string[] {
  const here = [folder, posix.join(folder, "src")];
  return folder === "." ? here : [...here, ...searchRoots(posix.dirname(folder))];
}
