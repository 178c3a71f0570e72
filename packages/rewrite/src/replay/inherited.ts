import type { Node } from "@reflexion/core";
import { basesBehind, declarationsIn, isSamePath } from "@reflexion/syntax";

/**
 * Tells the places where a class asks itself for the member that was `mended`, and has the same outside ancestors.
 * That is as certain as an import, unless the project has a member of that name of its own.
 */
export function inheritsLike(mended: Node): ((member: Node) => boolean) | undefined {
  const bases = basesBehind(mended);
  if (bases.length === 0) return undefined;
  const { project, dialect } = mended.source;
  const declares = (path: string) => {
    const file = project.source(path);
    return file !== undefined && declarationsIn(file, mended.text).length > 0;
  };
  if (project.pathsWith(mended.text, dialect).some(declares)) return undefined;
  return (member) => {
    const own = basesBehind(member);
    return own.length > 0 && own.every((base) => bases.some((other) => isSamePath(base, other)));
  };
}
