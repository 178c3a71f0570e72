// From a failure to the code that uses what is gone, and the question to ask about it.

import type { Codebase, Failure, LibraryQuestion, Missing, Node, SourceFile } from "@reflexion/core";
import {
  definitionsNamed,
  isInImport,
  isUndefined,
  leavesOn,
  outsideBasesOf,
  pathsOf,
  referenceOf,
  startsWith,
} from "@reflexion/syntax";
import { calleeOf, isOutside, membersOf, nameEndingAt } from "./code.ts";

export interface Use {
  /** The word that is gone, or the import that holds it. */
  node: Node;
  /** The whole of the old name, where the code shows it. */
  path?: string[];
  question: LibraryQuestion;
}

const MOST_FRAMES = 5;
const MOST_FILES = 40;

export function useOf(failure: Failure, missing: Missing, project: Codebase): Use | undefined {
  // A keyword may have been handed on through the project's own functions.
  const statements = blamedStatements(failure, project, missing.kind === "keyword" ? MOST_FRAMES : 1);
  for (const statement of statements) {
    const use = isInImport(statement) ? inImport(statement, missing) : inCode(statement, missing, failure);
    if (use) return { ...use, question: { ...use.question, said: failure.message } };
  }
  return undefined;
}

/** A name whose whole path the code shows. */
export function useAt(node: Node, path: string[], kind: Missing["kind"] = "name"): Use {
  const [name = "", holders] = [path.at(-1), [path.slice(0, -1)]];
  return { node, path, question: { kind, name, holders, members: membersOf(path, node.source), said: "" } };
}

/** Innermost first. */
export function blamedStatements({ frames, file, line }: Failure, project: Codebase, mostFrames: number): Node[] {
  const own = frames.filter((frame) => frame.own).reverse();
  const places = own.length === 0 && file && line ? [{ file, line }] : own.slice(0, mostFrames);
  const leaves = places.flatMap((place) => {
    const source = project.source(place.file);
    return source ? leavesOn(source, place.line, place.line) : [];
  });
  return [...new Set(leaves.map(({ statement }) => statement))];
}

function inImport(statement: Node, { kind, name }: Missing): Use | undefined {
  const { source } = statement;
  const parts = kind === "module" ? source.dialect.imports.split(name) : [name];
  for (const { loads, node } of source.bindingsIn(statement).filter(isOutside)) {
    if (kind === "module" && startsWith(loads, parts)) return useAt(node, parts, kind);
    if (kind !== "keyword" && loads.at(-1) === name) return useAt(node, loads);
  }
  return undefined;
}

function inCode(statement: Node, missing: Missing, failure: Failure): Use | undefined {
  const word = missing.kind === "module" ? statement.source.dialect.imports.split(missing.name).at(-1) : missing.name;
  const distance = ({ line }: Node) => Math.abs(line - (failure.line ?? line));
  const words = statement.head().filter((node) => node.isLeaf && node.text === word && node.kind !== "text");
  const uses = words.sort((a, b) => distance(a) - distance(b)).flatMap((node) => useOfWord(node, missing) ?? []);
  return uses.find(({ path }) => (path !== undefined) === (missing.kind === "name")) ?? uses[0];
}

function useOfWord(node: Node, missing: Missing): Use | undefined {
  const callee = calleeOf(node);
  if (callee)
    return missing.kind === "keyword" || !missing.holder ? keywordUse(node, callee, missing.holder) : undefined;
  if (missing.kind === "keyword" || (node.isLabel && !node.parent?.is("members"))) return undefined;
  // A name that nothing defines may have come with an import of everything.
  const path = isUndefined(node) ? pathsOf(node).at(-1) : referenceOf(nameEndingAt(node))?.path;
  if (path) return useAt(node, path);
  if (!node.isLabel) return undefined;
  const holder = byErrorsWord(missing.holder, node.source);
  return holder && { node, question: { kind: "attribute", name: node.text, members: [], said: "", ...holder } };
}

export function keywordUse(label: Node, callee: Node, named?: string): Use | undefined {
  const path = referenceOf(callee)?.path;
  const holder = path && path.length > 1 ? { holders: [path] } : byErrorsWord(named, label.source, true);
  return holder && { node: label, question: { kind: "keyword", name: label.text, members: [], said: "", ...holder } };
}

/** Where the code does not show the holder. Undefined if it is wholly the project's own. */
function byErrorsWord(
  holder: string | undefined,
  file: SourceFile,
  isCallable = false,
): Pick<LibraryQuestion, "holders" | "clues"> | undefined {
  const own = holder ? definitionsNamed(holder.split(".")[0] ?? "", file.project, file.dialect) : [];
  const holders = own.flatMap((type) => outsideBasesOf(type));
  // A project's class often has the name of the one that it extends. Otherwise, what refused a keyword is its own code.
  const inherited = isCallable ? holders.filter((path) => path.at(-1) === holder) : holders;
  if (own.length > 0) return inherited.length > 0 ? { holders: inherited } : undefined;
  return { holders: [], clues: { holder, imported: importedAround(file) } };
}

/** The file's own imports come first. A value may well have been made in another file. */
function importedAround(file: SourceFile): string[] {
  const files = [file, ...file.project.sourcesWith("import", file.dialect, MOST_FILES)];
  return [...new Set(files.flatMap(({ bindings }) => bindings.filter(isOutside).map(({ module }) => module)))];
}
