import { posix } from "node:path";
import type { SourceFile, Workspace } from "@reflexion/core";
import { manifestsIn } from "../manifests.ts";
import { manifestOf } from "./test-files.ts";

const EXTENSIONS = [".js", ".mjs", ".cjs", ".jsx", ".ts", ".tsx", ".mts", ".cts", ".json"];

export function filesOf(module: string, importer: string, workspace: Workspace): string[] | undefined {
  const stem = module.startsWith(".") ? posix.join(posix.dirname(importer), module) : entryOf(module, workspace);
  if (stem === undefined) return undefined;
  const bare = stem.replace(/\.[cm]?[jt]sx?$|\/$/, "");
  // TypeScript imports a file by the name that it will have once compiled.
  const stems = [bare, posix.join(bare, "index"), bare.replace(/\bdist\//, "src/")];
  const places = [stem, ...stems.flatMap((place) => EXTENSIONS.map((ending) => place + ending))];
  return places.filter((place) => workspace.has(place)).slice(0, 1);
}

/** `export … from`, `import()`, and a `require` that is part of an expression. */
export function alsoLoads(file: SourceFile): string[] {
  return file.findAll(["string"]).flatMap(({ text, parent }) => {
    const callee = parent?.is("arguments") ? parent.siblings[0]?.text : undefined;
    const isLoaded = parent?.kind === "export_statement" || callee === "require" || callee === "import";
    return isLoaded ? [text.slice(1, -1)] : [];
  });
}

/** The entry point of a package that lives in this repository. */
function entryOf(name: string, workspace: Workspace): string | undefined {
  for (const path of manifestsIn(workspace, "package.json")) {
    const manifest = manifestOf(workspace.read(path));
    if (manifest?.name === name) return posix.join(posix.dirname(path), targetOf(manifest.exports ?? manifest.main));
  }
  return undefined;
}

function targetOf(exported: unknown): string {
  if (typeof exported === "string") return exported;
  const conditions = Object.entries(exported ?? {});
  const [, inner] = conditions.find(([key]) => [".", "import", "default", "require"].includes(key)) ?? [];
  return inner ? targetOf(inner) : "index";
}

export function relocated(module: string, importer: string, other: string): string {
  if (!module.startsWith(".")) return module;
  const target = posix.join("/", posix.dirname(importer), module);
  const path = posix.relative(posix.join("/", posix.dirname(other)), target);
  return path.startsWith("..") ? path : `./${path}`;
}
