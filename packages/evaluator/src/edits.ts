import {
  type Language,
  languageOfFile,
  type Node,
  type NodeRole,
  type Revision,
  type SourceFile,
} from "@reflexion/core";
import { codebaseOf } from "@reflexion/syntax";
import { headKey, rolesOf, statementsUnder } from "./statements.ts";

/** What a change did to one file. */
export interface Edit {
  path: string;
  language: Language | undefined;
  before: string | undefined;
  after: string | undefined;
  /** Undefined for a file that is absent or is no source. */
  old: SourceFile | undefined;
  now: SourceFile | undefined;
  /** Statements, compared without their layout or their bodies, and in any order. */
  added: Node[];
  removed: Node[];
}

export function editsIn(change: Revision, languages: readonly Language[]): Edit[] {
  const paths = change.paths ?? new Set([...change.before.paths, ...change.after.paths]);
  return [...paths].flatMap((path) => {
    const [before, after] = [change.before.read(path), change.after.read(path)];
    if (before === after) return [];
    const [old, now] = [change.before, change.after].map((workspace) => codebaseOf(workspace).source(path));
    const [left, came] = touched(old?.root.items ?? [], now?.root.items ?? []);
    const [added, removed] = [without(came, left, headKey), without(left, came, headKey)];
    return [{ path, language: languageOfFile(languages, path), before, after, old, now, added, removed }];
  });
}

/** The statements of each side, at any depth, whose text the other lacks. The rest of a file is never walked. */
function touched(old: readonly Node[], now: readonly Node[]): [Node[], Node[]] {
  const textOf = ({ text }: Node) => text;
  const [left, came] = [without(old, now, textOf), without(now, old, textOf)];
  if (left.length + came.length === 0) return [[], []];
  const [innerLeft, innerCame] = touched(left.flatMap(statementsUnder), came.flatMap(statementsUnder));
  return [left.concat(innerLeft), came.concat(innerCame)];
}

/** The items that are left once each of the others has taken one like itself away. */
export function without<T>(items: readonly T[], others: readonly T[], keyOf: (item: T) => string = String): T[] {
  const left = new Map<string, number>();
  for (const key of others.map(keyOf)) left.set(key, (left.get(key) ?? 0) + 1);
  return items.filter((item) => {
    const key = keyOf(item);
    const count = left.get(key) ?? 0;
    left.set(key, count - 1);
    return count <= 0;
  });
}

/** How many more of the file's statements play this part than did before. */
export function gained({ added, removed }: Edit, role: NodeRole): number {
  const count = (statements: Node[]) => statements.filter((statement) => rolesOf(statement).includes(role)).length;
  return count(added) - count(removed);
}

/** The first piece of new code that fits, if the file has more of those than it had. */
export function newCode({ added, removed }: Edit, fits: (node: Node) => boolean): Node | undefined {
  const within = (statements: Node[]) => statements.flatMap((statement) => statement.head().filter(fits));
  const [came, left] = [within(added), within(removed)];
  return came.length > left.length ? without(came, left, ({ key }) => key)[0] : undefined;
}
