import type { Codebase, Dialect, LibraryQuestion, SourceFile } from "@reflexion/core";
import { inTurns, isGuarded, startsWith } from "@reflexion/syntax";
import { calleeOf, takenBy } from "./code.ts";
import { keywordUse, type Use, useAt } from "./use.ts";

type Subject = Pick<LibraryQuestion, "kind" | "name" | "holders">;

const MOST_FILES = 1000;
const MOST_RELATIVES = 300;

/** What may have gone along with it: the other names that the project takes from that module, or that keyword in other calls. */
export async function relativesOf(
  { kind, name, holders }: Subject,
  project: Codebase,
  dialect: Dialect,
  signal: AbortSignal | undefined,
): Promise<Use[]> {
  const [holder = []] = holders;
  const word = kind === "keyword" ? name : holder.at(-1);
  if (!word || (kind !== "keyword" && kind !== "name")) return [];
  const found = new Map<string, Use>();
  for await (const paths of inTurns(project.pathsWith(word, dialect).slice(0, MOST_FILES), signal)) {
    for (const file of paths.flatMap((path) => project.source(path) ?? [])) {
      const uses = kind === "keyword" ? keywordsIn(file, name) : namesIn(file, holder, found);
      for (const each of uses) found.set(keyOf(each.question.holders[0] ?? [], each.question.name), each);
    }
  }
  if (kind === "name") found.delete(keyOf(holder, name));
  return [...found.values()].slice(0, MOST_RELATIVES);
}

function namesIn(file: SourceFile, holder: string[], known: ReadonlyMap<string, Use>): Use[] {
  const under = takenBy(file).filter(({ path }) => path.length > holder.length && startsWith(path, holder));
  const named = under
    .filter(({ node }) => !isGuarded(node))
    .map(({ path, node }) => [path[holder.length] ?? "", node] as const);
  return [...new Map(named)]
    .filter(([name]) => !known.has(keyOf(holder, name)))
    .map(([name, node]) => useAt(node, [...holder, name]));
}

function keywordsIn(file: SourceFile, name: string): Use[] {
  return file.leavesWith(name).flatMap((label) => {
    const callee = calleeOf(label);
    const use = callee && !isGuarded(label) ? keywordUse(label, callee) : undefined;
    return use?.question.holders.length === 1 ? [use] : [];
  });
}

function keyOf(holder: readonly string[], name: string): string {
  return [...holder, name].join(" ");
}
