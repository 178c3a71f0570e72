import type { Failure, Node, PassedVerdict, SourceFile, Workspace } from "@reflexion/core";
import { bodyOf, languages } from "@reflexion/languages";
import { codebaseOf, definitionsOf } from "@reflexion/syntax";
import { languageOf, rolesOf } from "./statements.ts";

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
  const functions = definitionsOf(file).filter(({ isScope, within }) => isScope && within.length === 0);
  const reached = new Set(file.root.items);
  for (const statement of reached) {
    const isDefinition = definitionsOf(file).some(({ node, isScope }) => isScope && node === statement);
    if (!isDefinition && rolesOf(statement).includes("assertion")) return true;
    const calls = isDefinition ? [] : statement.head().filter(isCalled);
    const called = functions.filter(({ name }) => calls.some(({ text }) => text === name)).map(({ node }) => node);
    const entered = languageOf(statement)?.isEntered(statement) ? [statement] : [];
    for (const next of [...entered, ...called].flatMap(bodyOf)) reached.add(next);
  }
  return false;
}

function isCalled(node: Node): boolean {
  return node.isVariable && node.siblings[node.index + 1]?.is("arguments") === true;
}
