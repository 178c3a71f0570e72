import {
  type Failure,
  languageOfFile,
  type Node,
  type PassedVerdict,
  type SourceFile,
  type Workspace,
} from "@reflexion/core";
import { languages } from "@reflexion/languages";
import { codebaseOf, definitionsOf } from "@reflexion/syntax";

/**
 * Whether a pass says more than that nothing crashed: it rests on counted tests, on a script whose assertion ran, or
 * on the compiler whose error this was. `scripts` are the files that the command names.
 */
export function assertsSomething(
  pass: Pick<PassedVerdict, "evidence">,
  failure: Failure | null,
  { scripts, workspace }: { scripts: readonly string[]; workspace: Workspace },
): boolean {
  if (pass.evidence !== "exit-code") return true;
  if (failure && languages.find(({ name }) => name === failure.language)?.isFromCompiler(failure)) return true;
  const outermost = failure?.frames.find(({ own }) => own)?.file;
  return [...scripts, ...(outermost ? [outermost] : [])].some((path) => {
    const file = codebaseOf(workspace).source(path);
    return file !== undefined && runsAnAssertion(file);
  });
}

/** One that every successful run reaches: at the top level, or in a function that is called from there. */
function runsAnAssertion(file: SourceFile): boolean {
  const statements = languageOfFile(languages, file.path)?.statements;
  const reached = new Set(file.root.items);
  for (const statement of reached) {
    if (statements?.asserts.test(statement.text.split("\n", 1)[0] ?? "")) return true;
    for (const next of statementsRunBy(statement, file)) reached.add(next);
  }
  return false;
}

const UNCONDITIONAL = /^(?:with|for)_/;

function statementsRunBy(statement: Node, file: SourceFile): Node[] {
  const definition = definitionsOf(file).find(({ node, isScope }) => isScope && node === statement);
  // A compiled program starts at `main` without calling it.
  if (definition)
    return definition.name === "main" && !file.leavesWith("main").some(isCalled) && isCompiled(file)
      ? bodyOf(statement)
      : [];
  const head = statement.head();
  const called = new Set(head.filter(isCalled).map(({ text }) => text));
  const isEntered = UNCONDITIONAL.test(statement.kind) || statement.field("condition")?.text.includes("__main__");
  const functions = definitionsOf(file).filter(
    ({ name, isScope, within }) => isScope && within.length === 0 && called.has(name),
  );
  return [...(isEntered ? bodyOf(statement) : []), ...functions.flatMap(({ node }) => bodyOf(node))];
}

function isCompiled({ root }: SourceFile): boolean {
  return root.kind === "source_file";
}

function isCalled(node: Node): boolean {
  return node.isVariable && node.siblings[node.index + 1]?.is("arguments") === true;
}

function bodyOf(node: Node): Node[] {
  return node.head().find((part) => part.is("blocks"))?.items ?? [];
}
