import type { SourceFile, Workspace } from "@reflexion/core";

/** The files of the importer's crate that are named by some part of the path, and the crate's root. */
export function filesOf(module: string, importer: string, workspace: Workspace): string[] | undefined {
  const parts = module.split("::");
  const crate = importer.replace(/(?:^|(?<=\/))(?:src|tests|examples|benches)\/.*$|[^/]*$/, "");
  const name = /^name *= *"(.+)"/m.exec(workspace.read(`${crate}Cargo.toml`) ?? "")?.[1]?.replaceAll("-", "_");
  if (!["crate", "self", "super", name].includes(parts[0])) return undefined;
  const isNamed = (path: string) => parts.includes(/(\w+)(?:\/mod)?\.rs$/.exec(path)?.[1] ?? "");
  const modules = workspace.paths.filter((path) => path.startsWith(crate) && isNamed(path));
  return [...modules, `${crate}src/lib.rs`].filter((path) => path !== importer && workspace.has(path));
}

/** `mod a;`, and the `b` of `use a::b`, which may be a module of its own. */
export function alsoLoads(file: SourceFile): string[] {
  const declared = file.findAll(["mod_item"]).map((item) => `self::${item.field("name")?.text}`);
  return [...declared, ...file.bindings.map(({ loads }) => loads.join("::"))];
}
