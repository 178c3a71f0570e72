import type { Binding, Node, SourceFile } from "@reflexion/core";
import {
  type Definition,
  indentOf,
  isInImport,
  isInString,
  isSamePath,
  shifted,
  syntaxFaultsOf,
} from "@reflexion/syntax";
import { fullName, lostDefinitions, plainStatements, sharedDefinitions } from "./parts.ts";

/** Lines to put in place of `count` lines, from line `first`. */
interface Splice {
  first: number;
  count: number;
  lines: string[];
}

/** Whether the model saw all of this text. It cannot replace what it did not. */
type WasSeen = (text: string) => boolean;

/**
 * The file with a block's functions in place of their namesakes, and with its new imports and helpers.
 * Undefined unless the block holds nothing else, and each part has just one place.
 */
export function spliceInto(file: SourceFile, block: string, wasSeen: WasSeen): string | undefined {
  const splices = splicesOf(file, file.withText(block), wasSeen) ?? byFirstLine(file, block, wasSeen);
  if (!splices) return undefined;
  const result = withSplices(file, splices);
  return syntaxFaultsOf(result).length === 0 && lostDefinitions(file, result).length === 0 ? result.text : undefined;
}

function withSplices(file: SourceFile, splices: readonly Splice[]): SourceFile {
  const lines = file.text.split("\n");
  // From the end, so that line numbers hold. What is added at a line goes above what replaces it.
  const ordered = splices.toReversed().sort((a, b) => b.first - a.first || b.count - a.count);
  for (const { first, count, lines: added } of ordered) lines.splice(first - 1, count, ...added);
  return file.withText(lines.join("\n"));
}

function splicesOf(file: SourceFile, block: SourceFile, wasSeen: WasSeen): Splice[] | undefined {
  const present = new Set(file.root.items.map(({ key }) => key));
  const isNew = (statement: Node) => !present.has(statement.key);
  // A method keeps its indentation, so only the grammar has a say.
  const parses = syntaxFaultsOf(block).every(({ kind }) => kind === "indentation");
  if (!parses || plainStatements(block).some(isNew) || changesAnImport(file, block)) return undefined;

  const old = sharedDefinitions(file);
  const replaced: Splice[] = [];
  const added: Definition[] = [];
  for (const definition of partsOf(block, old)) {
    const [namesake, ...others] = namesakesOf(definition, old);
    if (!namesake && definition.node.parent === block.root) added.push(definition);
    else if (!namesake || others.length > 0 || !canReplace(namesake, definition, wasSeen)) return undefined;
    else replaced.push(replacement(namesake, linesOf(definition, indentAt(namesake))));
  }
  // In a script, where a new variable stands matters, and only the whole file says that.
  const isScript = plainStatements(file).length > 0 && !sharedDefinitions(block).some(({ isScope }) => isScope);
  if (replaced.length === 0 || (isScript && added.length > 0)) return undefined;
  // Beside a lone method, a new function may be a method too.
  const above = file.root.items.find(({ lastLine }) => replaced.some(({ first }) => first <= lastLine));
  const isLoneMethod = replaced.some(({ lines }) => indentOf(lines[0] ?? "") !== "");
  if (!above || (added.length > 0 && isLoneMethod)) return undefined;
  const helpers = added.flatMap((definition) => [...linesOf(definition, ""), ...gapIn(file)]);
  return [...newImports(file, block), { first: startOf(above), count: 0, lines: helpers }, ...replaced];
}

/** The block's outermost definitions. Of a class that it gives only in part, they are the methods. */
function partsOf(block: SourceFile, old: readonly Definition[]): Definition[] {
  const given = sharedDefinitions(block);
  const names = new Set(given.map(fullName));
  const isPartial = (outer: Definition) =>
    old.some((inner) => inner.within.includes(outer.name) && !names.has(fullName(inner)));
  const whole = given.filter((definition) => !isPartial(definition) || !isPlainOwner(definition, given, old));
  return whole.filter((inner, at) => !whole.slice(0, at).some((outer) => outer.node.contains(inner.node)));
}

/** Whether the class changes nothing but methods, so that nothing is dropped with it. */
function isPlainOwner(owner: Definition, given: readonly Definition[], old: readonly Definition[]): boolean {
  const methods = given.filter(({ within }) => within.includes(owner.name));
  const before = old.find((other) => fullName(other) === fullName(owner))?.node.text ?? "";
  const known = new Set(before.split("\n").map((line) => line.trim()));
  const isInMethod = (line: number) => methods.some(({ first, last }) => first <= line && line <= last);
  return linesOf(owner, "").every(
    (line, at) => line.trim() === "" || known.has(line.trim()) || isInMethod(owner.first + at),
  );
}

/** Where a name is defined more than once, the first line may still tell, as Go's receiver does. */
function namesakesOf(definition: Definition, old: readonly Definition[]): Definition[] {
  const isLone = definition.within.length === 0;
  const namesakes = old.filter((other) =>
    isLone ? other.name === definition.name : fullName(other) === fullName(definition),
  );
  const alike = namesakes.filter((other) => firstLineOf(other) === firstLineOf(definition));
  return namesakes.length > 1 && alike.length === 1 ? alike : namesakes;
}

/** Another kind of node would drop an `export` or a decorator, which the model may only have left out. */
function canReplace(old: Definition, definition: Definition, wasSeen: WasSeen): boolean {
  const { node } = old;
  const hasOwnLines = node.siblings.every(
    (other) => other === node || !other.isNamed || other.lastLine < node.line || other.line > node.lastLine,
  );
  const isAlike = node.kind === definition.node.kind && node.attributes.length <= definition.node.attributes.length;
  return hasOwnLines && isAlike && wasSeen(node.text);
}

/** A method that does not parse outside its class is known by its unchanged first line. */
function byFirstLine(file: SourceFile, block: string, wasSeen: WasSeen): Splice[] | undefined {
  const lines = block.trimEnd().replace(/^\n+/, "").split("\n");
  const [head = ""] = lines;
  const [only, ...others] = sharedDefinitions(file).filter(
    (old) => old.within.length > 0 && firstLineOf(old) === head.trim(),
  );
  if (!only || others.length > 0 || !wasSeen(only.node.text)) return undefined;
  const moved = lines.map((line) => shifted(line, indentOf(head), indentAt(only)));
  const splice = replacement(only, moved);
  const placed = sharedDefinitions(withSplices(file, [splice])).find(({ first }) => first === only.first);
  return placed?.last === only.first + lines.length - 1 ? [splice] : undefined;
}

function changesAnImport(file: SourceFile, block: SourceFile): boolean {
  const clashes = ({ local, path }: Binding) =>
    file.bindings.some((old) => old.local === local && !isSamePath(old.path, path));
  return block.bindings.some(clashes);
}

function newImports(file: SourceFile, block: SourceFile): Splice[] {
  const isImported = (local: string, module: string) =>
    file.bindings.some((old) => old.local === local && old.module === module);
  const { write, isHeader } = file.dialect.imports;
  const wanted = block.bindings.filter(
    ({ local, module, node }) => node.statement.parent === block.root && !isImported(local, module),
  );
  const body = file.root.items.findIndex((statement) => !isInImport(statement) && !isHeader(statement));
  const last = file.root.items[body - 1];
  const first = last ? last.lastLine + 1 : startOf(file.root.items[0] ?? file.root);
  const lines = wanted.map((binding) => write(binding, file));
  return [{ first, count: 0, lines: last || lines.length === 0 ? lines : [...lines, ...gapIn(file)] }];
}

function replacement({ first, last }: Definition, lines: string[]): Splice {
  return { first, count: last - first + 1, lines };
}

function linesOf(definition: Definition, indent: string): string[] {
  const { first, last, node } = definition;
  const lines = node.source.text.split("\n").slice(first - 1, last);
  return lines.map((line, at) =>
    isInString(node.source, first + at) ? line : shifted(line, indentAt(definition), indent),
  );
}

/** The first line of a statement, or of the comment right above it. */
function startOf({ source, line, siblings, index, attributes }: Node): number {
  const lines = source.text.split("\n");
  const floor = (siblings[index - 1 - attributes.length]?.lastLine ?? 0) + 1;
  let first = line;
  while (first > floor && lines[first - 2]?.trim() && !lines[first - 2]?.startsWith("#!")) first--;
  return first;
}

function gapIn({ text }: SourceFile): string[] {
  return text.includes("\n\n\n") ? ["", ""] : [""];
}

function firstLineOf({ node }: Definition): string {
  return node.text.split("\n", 1).join("").trim();
}

function indentAt({ node }: Definition): string {
  return node.source.indentAt(node.start);
}
