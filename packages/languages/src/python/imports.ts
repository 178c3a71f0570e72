import { posix } from "node:path";
import type { SourceFile, Workspace } from "@reflexion/core";

export function filesOf(module: string, importer: string, workspace: Workspace): string[] | undefined {
  const name = module.replace(/^\.+/, "");
  const dots = module.length - name.length;
  const folder = posix.dirname(importer);
  const roots = dots > 0 ? [posix.join(folder, "../".repeat(dots - 1))] : searchRoots(folder, workspace);
  const files = roots
    .map((root) => posix.join(root, ...name.split(".")))
    .flatMap((stem) => [`${stem}.py`, posix.join(stem, "__init__.py")])
    .filter((file) => workspace.has(file));
  return dots > 0 || files.length > 0 ? files : undefined;
}

/** In `from a import b`, b may be a module of its own. */
export function alsoLoads({ bindings }: SourceFile): string[] {
  return bindings.flatMap(({ module, member }) => (member ? [`${module.replace(/\.$/, "")}.${member}`] : []));
}

/** The importer's folder, those above it, and their `src`. Inside a package, only a relative import reaches a sibling. */
function searchRoots(folder: string, workspace: Workspace): string[] {
  if (folder === ".") return [".", "src"];
  const isPackage = workspace.has(posix.join(folder, "__init__.py"));
  const here = isPackage ? [] : [folder, posix.join(folder, "src")];
  return [...here, ...searchRoots(posix.dirname(folder), workspace)];
}

export function relocated(module: string, importer: string, other: string): string {
  const name = module.replace(/^\.+/, "");
  if (name === module) return module;
  const target = posix.join(
    "/",
    posix.dirname(importer),
    "../".repeat(module.length - name.length - 1),
    ...name.split("."),
  );
  const parts = posix.relative(posix.join("/", posix.dirname(other)), target).split("/");
  const downwards = parts.filter((part) => part !== "..");
  return ".".repeat(1 + parts.length - downwards.length) + downwards.join(".");
}
