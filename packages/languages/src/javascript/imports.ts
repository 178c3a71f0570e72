import { posix } from "node:path";
import type { Workspace } from "@reflexion/core";

const SPECIFIER = /\b(?:from|import|require)\s?\(?\s?["']([^"'\n]+)["']/g;
const EXTENSIONS = [".js", ".mjs", ".cjs", ".jsx", ".ts", ".tsx", ".json"];

export function importsOf(path: string, workspace: Workspace): string[] {
  const specifiers = [...(workspace.read(path) ?? "").matchAll(SPECIFIER)].map(([, specifier = ""]) => specifier);
  const files = specifiers.flatMap((specifier) => resolve(specifier, path, workspace) ?? []);
  return [...new Set(files)];
}

function resolve(specifier: string, importer: string, workspace: Workspace): string | undefined {
  const stem = specifier.startsWith(".")
    ? posix.join(posix.dirname(importer), specifier)
    : entryOf(specifier, workspace);
  if (stem === undefined) return undefined;
  const places = [stem, posix.join(stem, "index")].flatMap((place) => EXTENSIONS.map((ending) => place + ending));
  // TypeScript imports a file by the name that it will have once compiled.
  const sources = [stem.replace(/js(x?)$/, "ts$1"), stem.replace(/\bdist\/(.*)\.js$/, "src/$1.ts")];
  return [stem, ...sources, ...places].find((place) => workspace.has(place));
}

/** The entry point of a package that lives in this repository. */
function entryOf(name: string, workspace: Workspace): string | undefined {
  if (name.startsWith("node:")) return undefined;
  for (const path of workspace.paths.filter((candidate) => posix.basename(candidate) === "package.json")) {
    const manifest = workspace.read(path) ?? "";
    if (/"name":\s*"([^"]+)"/.exec(manifest)?.[1] !== name) continue;
    const entry = /"(?:exports|\.|import|default|main)":\s*"([^"]+)"/.exec(manifest)?.[1] ?? "index";
    return posix.join(posix.dirname(path), entry);
  }
  return undefined;
}
