import type { Binding, Import, Node, Reference, SourceFile } from "@reflexion/core";
import {
  declarationsIn,
  isInImport,
  isSamePath,
  isShadowedAt,
  pathsOf,
  startsWith,
  usesOf,
  visibleBindings,
} from "@reflexion/syntax";

export interface Spelling {
  text: string;
  /** The import that the file must gain for it. */
  needs?: Import;
  /** The project has given that name another meaning there, so it must not be written. */
  isShadowed?: boolean;
}

/** How code at `site` should write an outside name: through an import that it has, or else a new one. */
export function spell({ path, via }: Reference, source: SourceFile, site: Node | undefined): Spelling {
  const { separator, loadsSubmodules, split, importOf } = source.dialect.imports;
  if (!via) return { text: path.join(separator), isShadowed: hasOtherMeaning(path[0] ?? "", source, site) };
  const bindings = visibleBindings(source, site)
    .filter(({ local }) => /^\p{L}|^[_$]./u.test(local))
    .filter((binding) => isDependable(binding, site));
  const [known] = bindings
    .map((binding) => ({ ...binding, path: resolved(binding) }))
    .filter((binding) => startsWith(path, binding.path))
    .sort((a, b) => b.path.length - a.path.length);
  const home = split(via.module);
  const hasSibling = bindings.some(({ member, module }) => member && member !== "*" && isSamePath(split(module), home));
  const asMember =
    hasSibling && path.length > home.length ? importOf(path.slice(0, home.length + 1), "member") : undefined;

  if (known && (known.path.length > home.length || !asMember || !via.member)) {
    const isLoaded = home.length <= known.path.length || bindings.some(({ loads }) => startsWith(loads, home));
    const text = [known.local, ...path.slice(known.path.length)].join(separator);
    return { text, needs: loadsSubmodules && !isLoaded ? { module: via.module } : undefined };
  }
  const choices = [asMember, via, importOf(home, "module")].filter((choice) => choice !== undefined);
  const free = choices.find((choice) => !isTaken(choice, source));
  const needs = free ?? via;
  const isShadowed = !free || isOwnModule(needs.module, source) || comesTooLate(needs, source, site);
  return { text: spellingBy(needs, path, source), needs, isShadowed };
}

/** For a built-in name. */
export function hasOtherMeaning(word: string, source: SourceFile, site: Node | undefined): boolean {
  if (isShadowedAt(word, site, source)) return true;
  return visibleBindings(source, site).some(({ local, module }) => {
    const starred = local === "*" ? (source.project.filesOf(module, source) ?? []) : [];
    const files = starred.flatMap((path) => source.project.source(path) ?? []);
    return local === word || files.some((file) => isShadowedAt(word, undefined, file));
  });
}

/** Whether an import of this name would load a file of the project's, such as a `queue.py` beside the script. */
export function isOwnModule(module: string, source: SourceFile): boolean {
  return source.project.filesOf(module, source) !== undefined;
}

/** The file has this import below code that runs at once. A second one is no cure. */
function comesTooLate(imported: Import, source: SourceFile, site: Node | undefined): boolean {
  const { local } = source.dialect.imports.bind(imported);
  const twins = visibleBindings(source, site).filter((binding) => binding.local === local);
  return twins.length > 0 && twins.every((binding) => isLate(binding, site));
}

function isLate({ node }: Binding, site: Node | undefined): boolean {
  if (!site || !node.source.dialect.imports.runsInOrder?.(node.statement)) return false;
  const body = site.lineage.find((ancestor) => ancestor.is("scopes") && !ancestor.is("classes"));
  return node.start > site.start && (!body || body.contains(node));
}

/** An import under an `if` may never have run, and its name may have been given to something else since. */
function isDependable(binding: Binding, site: Node | undefined): boolean {
  const { node, local } = binding;
  const { statement, source } = node;
  const condition = statement.lineage.find((ancestor) => ancestor.field("condition"));
  const isReached = !condition || (site !== undefined && statement.parent?.contains(site) === true);
  const isOnlyImported = declarationsIn(source, local).every((name) => name.isLabel || isInImport(name));
  return isReached && !isLate(binding, site) && (isOnlyImported || !isShadowedAt(local, site, source));
}

/** A path as written in a file that has this import. */
export function spellingBy(imported: Import, path: readonly string[], { dialect }: SourceFile): string {
  const bound = dialect.imports.bind(imported);
  return [bound.local, ...path.slice(bound.path.length)].join(dialect.imports.separator);
}

/** Whether the file already uses the name that this import would bind. */
export function isTaken(imported: Import, source: SourceFile): boolean {
  const { local, path } = source.dialect.imports.bind(imported);
  const isOtherImport = source.bindings.some((binding) => binding.local === local && !isSamePath(binding.path, path));
  return isOtherImport || declarationsIn(source, local).some((name) => name.isVariable && !isInImport(name));
}

/** Through the project's re-exports, which only a use of the name can follow. */
function resolved(binding: SourceFile["bindings"][number]): string[] {
  const { source } = binding.node;
  if (!source.project.filesOf(binding.module, source)) return binding.path;
  const [use] = usesOf(binding);
  return (use && pathsOf(use)[0]) ?? binding.path;
}
