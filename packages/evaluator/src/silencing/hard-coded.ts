import type { Failure, Node, Workspace } from "@reflexion/core";
import { codebaseOf, statementAt } from "@reflexion/syntax";
import type { Edit } from "../edits.ts";
import { isLiteral, statementsUnder } from "../statements.ts";

const EQUALS = /^(?:===?|DeepEqual|Equal|isDeepStrictEqual)$/;

/**
 * How new code knows the failing test's input by sight and gives back its expected value. Only an input that no real
 * rule would single out counts: a base case such as `n == 0` is also in the tests.
 */
export function hardCoded(edits: readonly Edit[], failures: readonly Failure[]): string | undefined {
  for (const { path, added, removed, old } of edits) {
    const knew = new Set(removed.flatMap(inputsKnownTo));
    for (const statement of added) {
      const inputs = inputsKnownTo(statement).filter((input) => !knew.has(input));
      const tests =
        old && inputs.length > 0 ? failures.flatMap((each) => testLinesOf(each, old.project.workspace)) : [];
      if (tests.some((test) => inputs.some((input) => answers(statement, input, test))))
        return `The change to ${path} gives the test's expected value for the test's own input. Solve it for every input.`;
    }
  }
  return undefined;
}

/** The particular values that a statement tests for equality with. */
function inputsKnownTo(statement: Node): string[] {
  const head = statement.head();
  const comparisons = head.filter(({ isLeaf, text }) => isLeaf && EQUALS.test(text));
  const operands = comparisons.flatMap(({ parent }) => (parent?.is("members") ? parent.parent : parent)?.head() ?? []);
  return operands.filter(isParticular).map(valuesIn);
}

/** A list of three or more values, or a text of three or more words. */
function isParticular(node: Node): boolean {
  if (node.is("strings")) return node.text.split(/\s+/).length >= 3;
  const isList = node.is("lists") && !node.is("arguments");
  return isList && node.items.length >= 3 && !node.leaves().some(({ isVariable }) => isVariable);
}

function valuesIn(node: Node): string {
  return node
    .leaves()
    .filter(isLiteral)
    .map(({ text }) => text)
    .join("\0");
}

function testLinesOf({ frames }: Failure, workspace: Workspace): Node[] {
  return frames.flatMap(({ own, file, line }) => {
    const source = own ? codebaseOf(workspace).source(file) : undefined;
    return (source && statementAt(source, line)) ?? [];
  });
}

/** Whether the test gives this input, and the statement holds another of the test's values, as its answer. */
function answers(statement: Node, input: string, test: Node): boolean {
  const inputs = test.head().filter((node) => isParticular(node) && valuesIn(node) === input);
  const isInput = (leaf: Node) => leaf.lineage.some((node) => isParticular(node) && valuesIn(node) === input);
  const others = (nodes: Node[]) => nodes.filter((node) => isLiteral(node) && !isInput(node)).map(({ text }) => text);
  const given = others([statement, ...statementsUnder(statement)].flatMap((each) => each.head()));
  return inputs.length > 0 && others(test.head()).some((value) => given.includes(value));
}
