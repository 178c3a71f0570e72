import type { Node, Workspace } from "@reflexion/core";
import { codebaseOf, leavesOn } from "@reflexion/syntax";
import type { Suspicion } from "./spectrum.ts";
import type { Suspect } from "./suspects.ts";

/** In lines. A shorter branch says more than the words for its absence. */
const SHORTEST = 5;

/** The lines of the longer stretches of a function that no failing test ran. Empty if none is known to have run it. */
export function idleLines(
  { path, first, last, weights }: Suspect,
  suspicion: Suspicion,
  workspace: Workspace,
): number[] {
  const traced = [...(suspicion.get(path)?.keys() ?? [])].filter((line) => first <= line && line <= last);
  // A class has no weights of its own, and a method that did not run may be the one that is misnamed.
  const file = traced.some((line) => weights.has(line)) ? codebaseOf(workspace).source(path) : undefined;
  const ran = [...traced, ...weights.keys()];
  if (!file) return [];
  const hasRun = ({ line, lastLine }: Node) => ran.some((each) => line <= each && each <= lastLine);
  // A statement may be recorded by only one of its lines, and a docstring by none.
  const isLive = ({ statement, line }: Node) => hasRun(statement) || line < Math.min(...ran);
  const leaves = leavesOn(file, first, last).filter(({ isNamed }) => isNamed);
  const live = new Set(leaves.filter(isLive).flatMap(({ line, lastLine }) => range(line, lastLine)));
  const idle = leaves.filter(({ line }) => !live.has(line));

  const stretches: { first: number; last: number }[] = [];
  for (const { line, statement } of idle) {
    const open = stretches.at(-1);
    const isApart = !open || range(open.last + 1, line).some((each) => live.has(each));
    if (isApart) stretches.push({ first: line, last: statement.lastLine });
    else open.last = Math.max(open.last, statement.lastLine);
  }
  const lines = stretches.map((stretch) => range(stretch.first, stretch.last).filter((line) => !live.has(line)));
  return lines.filter(({ length }) => length >= SHORTEST).flat();
}

function range(first: number, last: number): number[] {
  return Array.from({ length: Math.max(0, last - first + 1) }, (_, index) => first + index);
}
