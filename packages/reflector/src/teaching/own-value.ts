import type { Binding, Node, SourceFile } from "@reflexion/core";
import { bindingsOf, declarationsOf, isUndefined, leavesOn } from "@reflexion/syntax";

/** Where an error gives a variable on this line and not its type: whether the project made its value, and no library. */
export function isOwnValue(name: string | undefined, file: SourceFile, line: number | null): boolean {
  const variable = line ? leavesOn(file, line, line).find(({ text }) => text === name) : undefined;
  if (!variable) return false;
  if (variable.kind === "this") return true;
  if (bindingsOf(variable).length > 0) return isOwn(variable);

  const [value] = declarationsOf(variable).flatMap(({ parent }) => parent?.field("value") ?? []);
  if (!value) return false;
  const maker = value.leaves().find(({ isVariable }) => isVariable);
  const isObject = value.items.length > 0 && value.items.every(({ slot }) => slot === "keyword");
  return isObject || (maker !== undefined && isOwn(maker));
}

function isOwn(variable: Node): boolean {
  const { source } = variable;
  const isOwnModule = ({ module }: Binding) => Boolean(source.project.filesOf(module, source)?.length);
  return !isUndefined(variable) && bindingsOf(variable).every(isOwnModule);
}
