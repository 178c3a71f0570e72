import type { Binding, Import, Node, SourceFile } from "@reflexion/core";
import { isInImport, isInlineModule, isSamePath, visibleBindings } from "@reflexion/syntax";
import type { TextEdit } from "./draft.ts";
import { indented, insertAfter, insertAt, insertBefore, remove } from "./layout.ts";

/** A shebang, a licence or a module's own documentation, but not the comment on its first definition. */
const OPENING_COMMENTS =
  /^(?:(?:#!(?!\[)|\/\/!|\/\/\/ <|#.*coding[:=]).*\n)+|^(?:(?:#|\/\/).*\n)+(?=\n)|^\/\*(?:(?!\*\/)[\s\S])*\*\/\n(?=\n)/;

/** Gives code at `site` an import, in the file's own style and order. Nothing if it already has it. */
export function addImport(source: SourceFile, imported: Import, site: Node | undefined): TextEdit[] {
  const { imports } = source.dialect;
  const body = bodyAround(source, site);
  const usable = visibleBindings(source, site).filter(({ node }) => isUsable(node.statement, body, site));
  if (usable.some((binding) => provides(binding, imported))) return [];

  const joinable = usable.filter((binding) => imports.writeBeside(imported, binding) !== undefined);
  const entries = firstGroup(joinable.filter(({ node }) => node.parent === joinable[0]?.node.parent));
  const entry = entries[0] && imports.writeBeside(imported, entries[0]);
  if (entry) return [insertInOrder(entries, imported, ({ node }) => node, entry)];

  const text = imports.write(imported, source);
  const leading = leadingImports(body, site);
  const others = usable.filter(({ node }) => leading.includes(node.statement) && !imports.isHeader(node.statement));
  if (others.length === 0) return [addStatement(source, text, site)];
  const relatives = others.filter(({ path }) => path[0] === imports.bind(imported).path[0]);
  const sameForm = others.filter(({ member }) => !member === !imported.member);
  const neighbours = relatives.length > 0 ? relatives : firstGroup(sameForm.length > 0 ? sameForm : others);
  if (sameForm.length === 0 && relatives.length === 0) {
    return [insertAfter(neighbours.at(-1)?.node.statement ?? body, text)];
  }
  return [insertInOrder(neighbours, imported, ({ node }) => node.statement, text)];
}

/** Puts a statement after the file's docstring, directives and imports. */
export function addStatement(source: SourceFile, text: string, site: Node | undefined): TextEdit {
  const body = bodyAround(source, site);
  const last = leadingImports(body, site).at(-1);
  if (last) return insertAfter(last, gapBefore(text, last) + text);
  const [first] = body.items;
  if (first && body !== source.root) return insertBefore(first, indented(text, source.indentAt(first.start)));
  const opening = OPENING_COMMENTS.exec(source.text)?.[0].length ?? 0;
  return insertAt(opening, source.text[opening] === "\n" ? `\n${text}\n` : `${text}\n\n`);
}

/** A helper stands apart as the file's other functions do. One line joins the imports above it. */
function gapBefore(text: string, above: Node): string {
  const isHelper = above.source.withText(text).root.items.some(({ line, lastLine }) => lastLine > line);
  if (isHelper) return above.source.text.includes("\n\n\n") ? "\n\n" : "\n";
  return isInImport(above) ? "" : "\n";
}

export function removeImport({ node, clause }: Binding): TextEdit {
  return remove([node.statement, clause].find(holdsOneImport) ?? node);
}

function holdsOneImport(holder: Node | undefined): holder is Node {
  return holder?.source.bindingsIn(holder.statement).filter(({ node }) => holder.contains(node)).length === 1;
}

/** Swaps one import for another where it stands, since it may be inside a function, a `try` or an `if`. */
export function replaceImport(binding: Binding, imported: Import): TextEdit[] {
  const { node, clause } = binding;
  const { source, statement } = node;
  const { writeBeside, writeClause, write } = source.dialect.imports;
  const beside = source.bindings.filter(
    (other) => other !== binding && other.node.statement.parent === statement.parent,
  );
  if (beside.some((other) => provides(other, imported)) && statement.siblings.length > 1)
    return removeTwin(binding, beside, imported);
  const inPlace = writeBeside(imported, binding);
  if (inPlace) return [{ start: node.start, end: node.end, text: inPlace }];
  if (writeClause && holdsOneImport(clause)) {
    return [{ start: clause.start, end: clause.end, text: writeClause(imported, clause) }];
  }

  const adjacent = beside.filter((other) => Math.abs(other.node.statement.index - statement.index) === 1);
  const entries = adjacent.filter((other) => writeBeside(imported, other));
  const entry = entries[0] && writeBeside(imported, entries[0]);
  if (entry) return [removeImport(binding), insertInOrder(entries, imported, (other) => other.node, entry)];
  const text = write(imported, source);
  const isOnly = !beside.some((other) => other.node.statement === statement);
  if (isOnly) return [{ start: statement.start, end: statement.end, text }];
  return [removeImport(binding), insertAfter(statement, text)];
}

/** Of two imports of one thing, the earlier stays, since code between them may need it. */
function removeTwin(binding: Binding, beside: readonly Binding[], imported: Import): TextEdit[] {
  const twin = beside.find((other) => provides(other, imported));
  const { statement, source } = binding.node;
  const between = twin ? statement.siblings.slice(statement.index + 1, twin.node.statement.index) : [];
  if (!twin || between.every(isInImport)) return [removeImport(binding)];
  const moved = insertBefore(statement, source.dialect.imports.write(imported, source));
  return [moved, removeImport(binding), removeImport(twin)];
}

function provides(binding: Binding, imported: Import): boolean {
  const { bind, split } = binding.node.source.dialect.imports;
  const { local, path } = bind(imported);
  const isLoaded = imported.member !== undefined || isSamePath(binding.loads, split(imported.module));
  return binding.local === local && isSamePath(binding.path, path) && isLoaded;
}

function bodyAround(source: SourceFile, site: Node | undefined): Node {
  return site?.lineage.find(isInlineModule) ?? source.root;
}

/** An import under an `if` may never run, and one below a failing import comes too late. */
function isUsable(statement: Node, body: Node, site: Node | undefined): boolean {
  if (!site || statement.parent === undefined) return statement.parent === body;
  const isInTime = statement.start < site.statement.start || !isInImport(site);
  return isInTime && statement.parent.contains(site) && body.contains(statement);
}

function leadingImports(body: Node, site: Node | undefined): Node[] {
  const { isHeader } = body.source.dialect.imports;
  const firstImport = body.items.findIndex((node) => isInImport(node) && !isHeader(node));
  const isAbove = (node: Node | undefined) => node && (!site || node.end <= site.start);
  // Code that comes before the first import, such as Rust's `mod a;`, stays there.
  const skipped = isAbove(body.items[firstImport]) ? firstImport : 0;
  const ends = (node: Node, index: number) =>
    index >= skipped && (!isAbove(node) || !(isHeader(node) || isInImport(node)));
  const end = body.items.findIndex(ends);
  return end < 0 ? body.items : body.items.slice(0, end);
}

/** Up to the first blank line, which parts the standard library from the rest. */
function firstGroup(bindings: Binding[]): Binding[] {
  const followsGap = ({ node }: Binding, index: number) =>
    index > 0 && node.source.text.slice(bindings[index - 1]?.node.end, node.start).includes("\n\n");
  const end = bindings.findIndex(followsGap);
  return end < 0 ? bindings : bindings.slice(0, end);
}

/** Alphabetically if the others are; otherwise last. */
function insertInOrder(others: Binding[], added: Import, nodeOf: (other: Binding) => Node, text: string): TextEdit {
  const nameOf = ({ module, member }: Import) => `${module} ${member ?? ""}`.toLowerCase();
  const names = others.map(nameOf);
  const isSorted = names.every((name, index) => (names[index - 1] ?? "") <= name);
  const nodes = others.map(nodeOf);
  const earlier = isSorted ? names.filter((name) => name <= nameOf(added)).length : names.length;
  const neighbour = nodes[Math.max(earlier - 1, 0)];
  if (!neighbour) throw new Error("An import needs a neighbour to be put in order.");
  return earlier > 0 || neighbour.attributes.length > 0 ? insertAfter(neighbour, text) : insertBefore(neighbour, text);
}
