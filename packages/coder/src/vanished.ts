import { posix } from "node:path";
import { languageOfFile, type Node, type Revision, type SourceFile } from "@reflexion/core";
import { languages } from "@reflexion/languages";
import { bindingsOf, codebaseOf, type Definition, declarationsIn, isUndefined } from "@reflexion/syntax";
import { fullName, isMember, lostDefinitions, sharedDefinitions } from "./parts.ts";

const MOST_FILES = 200;

/** Why a definition that the change takes out of this file has to stay. */
export function stillUsed(path: string, { before, after }: Revision): string | undefined {
  const [old, file] = [codebaseOf(before).source(path), codebaseOf(after).source(path)];
  if (!old || !file) return undefined;
  const kept = new Set(sharedDefinitions(file).map(fullName));
  for (const lost of lostDefinitions(old, file).filter((definition) => !kept.has(fullName(definition)))) {
    const use = isMember(lost) ? useOfMember(lost, file) : useOfName(lost.name, file);
    if (use) {
      const place = `${use.source.path}:${use.line}`;
      return `${fullName(lost)} would be gone, and ${place} still uses it. Keep it, or change that too.`;
    }
  }
  return undefined;
}

function useOfName(name: string, home: SourceFile): Node | undefined {
  // A star import may now provide it, here and to the files that take it from here.
  if (home.bindings.some(({ local }) => local === "*")) return undefined;
  const isBuiltIn = languageOfFile(languages, home.path)?.isBuiltIn?.(name);
  const isUse = (leaf: Node) => {
    const { source } = leaf;
    if (leaf.isLabel) return isModule(leaf.siblings[0], home);
    const seesHome = source === home || isNeighbour(source, home) || importsFrom(home, source, "*");
    return seesHome && !isBuiltIn && isUndefined(leaf);
  };
  for (const source of home.project.sourcesWith(name, home.dialect, MOST_FILES)) {
    const use = importsFrom(home, source, name) ?? source.leavesWith(name).find(isUse);
    if (use) return use;
  }
  return undefined;
}

/** The type of a value is unknown, so only a name that nothing else could provide counts. */
function useOfMember({ name, within, node }: Definition, home: SourceFile): Node | undefined {
  const owner = node.lineage.slice(1).find((outer) => outer.is("scopes"));
  const mayInherit = owner?.items.some((part) => part.is("arguments") || part.kind.includes("heritage"));
  const isOwnerGone = within.length > 0 && !sharedDefinitions(home).some((kept) => fullName(kept) === within.join("."));
  if (mayInherit || isOwnerGone) return undefined;
  const sources = home.project.sourcesWith(name, home.dialect, MOST_FILES);
  if (sources.some((source) => declarationsIn(source, name).length > 0)) return undefined;
  const users = sources.filter((source) => source === home || isNeighbour(source, home) || importsFrom(home, source));
  return users.flatMap((source) => source.leavesWith(name)).find((leaf) => leaf.isLabel && leaf.parent?.is("members"));
}

/** The import in `source` of this member of `home`, or of anything in it. */
function importsFrom(home: SourceFile, source: SourceFile, member?: string): Node | undefined {
  const wanted = source.bindings.filter((binding) => member === undefined || binding.member === member);
  return wanted.find(({ module }) => isFileOf(module, source, home))?.node;
}

/** Whether this is the `stats` of `stats.mean`, and stands for the file. */
function isModule(object: Node | undefined, home: SourceFile): boolean {
  const root = object?.leaves()[0];
  if (!object || !root || !object.parent?.is("members")) return false;
  const { separator } = home.dialect.imports;
  const deeper = object.leaves().filter((leaf) => leaf !== root && leaf.isNamed);
  return bindingsOf(root).some(({ module, member, path }) => {
    const isWhole = (member === undefined || member === "*") && deeper.length === 0;
    const name = isWhole ? module : [...path, ...deeper.map(({ text }) => text)].join(separator);
    return (
      isFileOf(name, root.source, home) && (isWhole || posix.parse(home.path).name === name.split(separator).at(-1))
    );
  });
}

function isFileOf(module: string, importer: SourceFile, home: SourceFile): boolean {
  return home.project.filesOf(module, importer)?.includes(home.path) ?? false;
}

function isNeighbour(source: SourceFile, home: SourceFile): boolean {
  return home.dialect.sharesFolder && posix.dirname(source.path) === posix.dirname(home.path);
}
