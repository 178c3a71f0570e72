import type { Node, SourceFile, Workspace } from "@reflexion/core";
import { codebaseOf, type Definition, definitionsOf, docstringOf, leavesOn, statementAt } from "@reflexion/syntax";

/** A stretch of a file that makes sense alone: a function, a class, a constant, or a few loose lines. */
export interface Unit {
  path: string;
  first: number;
  last: number;
  /** The names of the definitions around it, and then its own. Empty if it has none. */
  names: string[];
}

interface Routine extends Unit {
  /** The lines before this one run when it is defined, and not when it is called. */
  body: number;
  size: number;
}

/** In characters. A function this short is shown whole for the sake of one inside it. */
const SHORT = 1500;
const LOOSE_LINES = 8;

const routines = new WeakMap<SourceFile, Routine[]>();

export function unitOf(path: string, { first, last, within, name }: Definition): Unit {
  return { path, first, last, names: [...within, name] };
}

export function holds(outer: Unit, { path, first, last }: Unit): boolean {
  return outer.path === path && outer.first <= first && last <= outer.last;
}

/** The function that has to be called for this line to run. */
export function functionRunning(file: SourceFile, line: number): Unit | undefined {
  return bestOf(routinesOf(file).filter(({ body, last }) => body <= line && line <= last));
}

/** `title` picks, among functions inside each other, the test that is declared with it. */
export function unitAt(workspace: Workspace, path: string, line: number, title?: string): Unit {
  const file = codebaseOf(workspace).source(path);
  const around = file ? routinesOf(file).filter(({ first, last }) => first <= line && line <= last) : [];
  const titled = around.findLast(({ first }) => title && file && lineOf(file, first).includes(title));
  const statement = file && around.length === 0 ? statementAt(file, line) : undefined;
  const first = Math.max(1, Math.min(statement?.line ?? line, line - LOOSE_LINES));
  const last = Math.max(statement?.lastLine ?? line, line + LOOSE_LINES);
  return titled ?? bestOf(around) ?? { path, first, last, names: [] };
}

export function textOf(workspace: Workspace, { path, first, last }: Unit): string {
  const file = codebaseOf(workspace).source(path);
  if (file) return file.text.slice(file.lineStart(first), file.lineStart(last + 1));
  const lines = workspace.read(path)?.split("\n") ?? [];
  return lines.slice(first - 1, last).join("\n");
}

/** What a method's class holds above its first method, if that is more than its name and its description. */
export function classHeadOf(workspace: Workspace, { path, first, names }: Unit): Unit | undefined {
  const file = codebaseOf(workspace).source(path);
  const definitions = file ? definitionsOf(file) : [];
  const owner = definitions.findLast((each) => each.name === names.at(-2) && each.first < first);
  const method = definitions.find((each) => owner && each.first > owner.first);
  if (!file || !owner || !method || routinesOf(file).some((routine) => routine.first === owner.first)) return undefined;
  const opening = docstringOf(owner)?.lastLine ?? owner.first;
  const last = leavesOn(file, opening + 1, method.first - 1).at(-1)?.lastLine;
  return last ? { ...unitOf(path, owner), last } : undefined;
}

/** The names that its code uses, in order, on the lines that count. */
export function namesIn(workspace: Workspace, { path, first, last }: Unit, counts = (_line: number) => true): string[] {
  const file = codebaseOf(workspace).source(path);
  const leaves = file ? leavesOn(file, first, last).filter(({ line }) => counts(line)) : [];
  return [...new Set(leaves.filter(({ isNamed, kind }) => isNamed && kind !== "text").map(({ text }) => text))];
}

/** Whether it only gives a function of its file another name, as an export does. */
export function isAlias({ node, isScope }: Definition): boolean {
  const value = isScope ? undefined : /^[\w$.\s]+=\s*([\w$]+);?$/.exec(node.text)?.[1];
  return value !== undefined && definitionsOf(node.source).some((each) => each.isScope && each.name === value);
}

/** `around` has the outermost first. */
function bestOf(around: readonly Routine[]): Unit | undefined {
  const innermostNamed = around.findLast(({ names }) => names.length > 0);
  const widest = around.find(({ size }) => size <= SHORT);
  const inner = innermostNamed ?? around.at(-1);
  return inner && widest && widest.size > inner.size ? widest : inner;
}

function routinesOf(file: SourceFile): Routine[] {
  const known = routines.get(file) ?? readRoutines(file);
  routines.set(file, known);
  return known;
}

function readRoutines(file: SourceFile): Routine[] {
  const definitions = new Map(definitionsOf(file).map((definition) => [definition.node, definition]));
  const takesArguments = (scope: Node) => scope.field("parameters") ?? scope.field("parameter");
  return file
    .findAll(file.dialect.kinds.scopes)
    .filter(takesArguments)
    .map((scope) => {
      const { statement } = scope;
      const definition = definitions.get(scope) ?? definitions.get(statement);
      const loose = { path: file.path, first: statement.line, last: statement.lastLine, names: [] };
      const unit = definition?.isScope ? unitOf(file.path, definition) : loose;
      const body = Math.min(scope.lastLine, Math.max(scope.line + 1, scope.field("body")?.line ?? 0));
      return { ...unit, body, size: file.lineStart(unit.last + 1) - file.lineStart(unit.first) };
    });
}

function lineOf(file: SourceFile, line: number): string {
  return file.text.slice(file.lineStart(line), file.lineStart(line + 1));
}
