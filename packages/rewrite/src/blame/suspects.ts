import type { Codebase, Failure, Frame, Node, SourceFile } from "@reflexion/core";
import { declarationsIn, declarationsOf, declarerOf, isInImport, usesOf } from "@reflexion/syntax";
import type { Tie } from "../rule.ts";
import { echoedText, quotedNames, tellingWords } from "./words.ts";

/** A statement that may hold a failure's cause. */
export interface Suspect {
  statement: Node;
  tie: Tie;
  /** What in it drew attention: the carets, a line, or a name. */
  mark: { start: number; end: number };
}

const MOST_CALLERS = 4;
const MOST_FILES = 20;
const MOST_SUSPECTS = 120;
const HOPS = 3;

/** A line of code in a compiler's report: `12 |     let b = a;`. */
const QUOTED_LINE = /^ *(\d+) +[|+~-]/;
const QUOTED_PLACE = /(?:-->|:::) (\S+?):(\d+)/;

/** Where a failure's cause may be, likeliest first. The learner and the replayer look in the same places. */
export function suspectsOf(failure: Failure, project: Codebase): Suspect[] {
  const blamed = atInnermostFrame(failure, project);
  const outer = ownFrames(failure).slice(1);
  const callers = outer.slice(0, MOST_CALLERS).flatMap((caller) => atFrame(caller, project, "caller"));
  const source = blamed[0]?.statement.source;
  const all = [
    ...blamed,
    ...quotedLines(failure, project),
    ...blamed.flatMap(({ statement }) => usesOfImport(statement)).map(suspect("declaration")),
    ...origins(blamed, failure).map(suspect("declaration")),
    ...quotedNames(failure).flatMap((name) => declaredAnywhere(name, source, project).map(suspect("declaration"))),
    ...callers,
    ...origins(callers, failure).map(suspect("caller")),
    ...blamed.flatMap(({ statement }) => enclosing(statement)).map(suspect("enclosing")),
    ...mentions(failure, source, project).map(suspect("mention")),
  ];
  return distinct(all);
}

/** The first of the suspects: those that the failure itself points at. No other file is read to find them. */
export function blamedBy(failure: Failure, project: Codebase): Suspect[] {
  return distinct(atInnermostFrame(failure, project));
}

function atInnermostFrame(failure: Failure, project: Codebase): Suspect[] {
  const [frame] = ownFrames(failure);
  const atFault = frame ? atFrame(frame, project, "blamed") : [];
  return [...atFault, ...firstChoices(atFault[0]?.statement).map(suspect("blamed"))];
}

/** Each statement once, after its attributes. */
function distinct(suspects: Suspect[]): Suspect[] {
  const seen = new Set<Node>();
  const withAttributes = suspects.flatMap((each) => [...each.statement.attributes.map(suspect(each.tie)), each]);
  return withAttributes.filter(({ statement }) => !seen.has(statement) && seen.add(statement)).slice(0, MOST_SUSPECTS);
}

/** The failure's telling words, and the names of an import that failed before its fallback did. */
export function toldOf(failure: Failure, suspects: Suspect[]): Set<string> {
  const imports = firstChoices(suspects[0]?.statement).flatMap((statement) => statement.source.bindingsIn(statement));
  return new Set([...tellingWords(failure), ...imports.flatMap(({ loads }) => loads)]);
}

/** When a fallback import fails, the one in the `try` has failed before it, unreported. */
function firstChoices(fallback: Node | undefined): Node[] {
  const attempt =
    fallback && isInImport(fallback) ? fallback.lineage.find(({ kind }) => kind === "try_statement") : undefined;
  const body = attempt?.field("body");
  return fallback && body && !body.contains(fallback) ? body.items.filter(isInImport) : [];
}

/** Innermost first. */
function ownFrames({ frames, file, line }: Failure): Frame[] {
  const own = frames.filter((frame) => frame.own).reverse();
  return own.length === 0 && file && line ? [{ file, line, own: true }] : own;
}

function suspect(tie: Tie): (node: Node) => Suspect {
  return (node) => ({ statement: node.statement, tie, mark: node });
}

function atFrame({ file, line, column, marked }: Frame, project: Codebase, tie: Tie): Suspect[] {
  const source = project.source(file);
  if (!source) return [];
  const whole = { start: source.lineStart(line), end: source.lineStart(line + 1) };
  const start = whole.start + (column ?? 1) - 1;
  const mark = column && start < whole.end ? { start, end: start + (marked ? marked.end - marked.start : 1) } : whole;
  const leaves = [...source.leavesIn(mark.start, mark.end), ...source.leavesIn(whole.start, whole.end)];
  return leaves.map((leaf) => ({ statement: leaf.statement, tie, mark }));
}

/** Compilers point at more than one place: "value moved here". */
function quotedLines(failure: Failure, project: Codebase): Suspect[] {
  let file = failure.file ?? "";
  return failure.output.split("\n").flatMap((text) => {
    const place = QUOTED_PLACE.exec(text);
    file = place?.[1] ?? file;
    const line = place?.[2] ?? QUOTED_LINE.exec(text)?.[1];
    return line ? atFrame({ file, line: Number(line), own: true }, project, "quoted") : [];
  });
}

/** The function that it is in comes first: that is what may need to be `async`, or to return something else. */
function enclosing(statement: Node): Node[] {
  const around = statement.lineage.slice(1, -1);
  return [...around.filter((node) => node.is("scopes")).slice(0, 1), ...around];
}

/** When an import fails, the code that uses it may have to change too. */
function usesOfImport(statement: Node): Node[] {
  return statement.source.bindingsIn(statement).flatMap(usesOf);
}

/** Where the values in these statements come from, a few steps back. */
function origins(suspects: Suspect[], failure: Failure): Node[] {
  const told = tellingWords(failure);
  const found = new Set<Node>();
  let statements = suspects.map(({ statement }) => statement);
  for (let hop = 0; hop < HOPS && found.size < MOST_SUSPECTS; hop++) {
    const names = statements
      .flatMap((statement) => statement.head())
      .filter((node) => node.isLeaf && (node.isVariable || node.isLabel))
      .sort((a, b) => Number(told.has(b.text)) - Number(told.has(a.text)));
    const fresh = [...new Set(names.flatMap(originsOf))].filter((node) => !found.has(node));
    for (const node of fresh) found.add(node);
    statements = [...new Set(fresh.map(({ statement }) => statement))].slice(0, MOST_FILES);
  }
  return [...found];
}

/** A name's declarations, here or in the files that this one imports. A function's values are in its body. */
function originsOf(name: Node): Node[] {
  const { source } = name;
  const declared = name.isVariable ? declarationsOf(name) : declarationsIn(source, name.text);
  const imported = source.bindings
    .filter(({ local }) => declared.length === 0 && (name.isLabel || local === name.text))
    .flatMap(({ module }) => source.project.filesOf(module, source) ?? [])
    .slice(0, MOST_FILES)
    .flatMap((file) => source.project.source(file) ?? [])
    .flatMap((other) => declarationsIn(other, name.text));
  return [...declared, ...imported].slice(0, 4).flatMap((node) => [node, ...bodyOf(declarerOf(node))]);
}

function bodyOf(declarer: Node | undefined): Node[] {
  const statements = declarer?.is("scopes") ? [...declarer.walk()].filter(({ slot }) => slot === "statement") : [];
  return statements.length <= MOST_FILES ? statements : [];
}

function declaredAnywhere(name: string, source: SourceFile | undefined, project: Codebase): Node[] {
  return filesWith(name, source, project)
    .flatMap((other) => declarationsIn(other, name))
    .filter((node) => node.parent?.field("name") === node)
    .slice(0, 4);
}

/** Strings that the message echoes, and names that it quotes. Some failures name no place at all. */
function mentions(failure: Failure, source: SourceFile | undefined, project: Codebase): Node[] {
  const isWhole = (word: string, { text }: Node) => text === word || text.endsWith(`/${word}`);
  const words = [...new Set([...echoedText(failure), ...quotedNames(failure)])];
  const found = words.map((word) =>
    filesWith(word, source, project).flatMap((other) => other.leavesWith(word).filter((leaf) => isWhole(word, leaf))),
  );
  return found.sort((a, b) => a.length - b.length).flat();
}

function filesWith(word: string, first: SourceFile | undefined, project: Codebase): SourceFile[] {
  return [...new Set([...(first ? [first] : []), ...project.sourcesWith(word, first?.dialect, MOST_FILES)])];
}
