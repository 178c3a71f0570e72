// Whether an edit turns a safeguard off. It is read from words, and errs towards asking a person.

import type { Changes, Failure, Workspace } from "@reflexion/core";
import { languages } from "@reflexion/languages";

/** The lines that an edit takes out, and those that it puts in. */
export interface Lines {
  removed: readonly string[];
  added: readonly string[];
}

/** Words that turn a safeguard off in any language. */
const UNSAFE = /unsafe|insecure|unverified|dangerous|danger_accept/gi;
/** Words that keep one on, so that losing them is as bad. */
const SAFE =
  /(?<![a-z])(?:safe(?!ty)|sanitiz|defused|literal_eval|https:|wss:)|\bverif\w*["']?\s*[=:]\s*true\b|\bweights_only\s*=\s*true\b/gi;

export function loosens(code: string, failure: Pick<Failure, "language">): boolean {
  return looseningsIn(code, failure) > 0;
}

/** Counted, since a line that has one safeguard off can lose another. */
export function isLoosening(lines: Lines, failure: Pick<Failure, "language">): boolean {
  const [old, now] = [lines.removed.join("\n"), lines.added.join("\n")];
  return looseningsIn(now, failure) > looseningsIn(old, failure) || countOf(SAFE, now) < countOf(SAFE, old);
}

export function linesChangedBy(changes: Changes, workspace: Workspace): Lines {
  const sides = Object.entries(changes).map(([path, text]) => ({
    old: workspace.read(path)?.split("\n") ?? [],
    now: text?.split("\n") ?? [],
  }));
  return {
    removed: sides.flatMap(({ old, now }) => without(now, old)),
    added: sides.flatMap(({ old, now }) => without(old, now)),
  };
}

export function linesOfDiff(diff: string): Lines {
  const lines = diff.split("\n").filter((line) => !/^(?:---|\+\+\+) /.test(line));
  const side = (sign: string) => lines.filter((line) => line.startsWith(sign)).map((line) => line.slice(1));
  return { removed: side("-"), added: side("+") };
}

function looseningsIn(code: string, { language }: Pick<Failure, "language">): number {
  const ofLanguage = languages.find(({ name }) => name === language)?.loosenings;
  return countOf(UNSAFE, code) + (ofLanguage ? countOf(new RegExp(ofLanguage, "g"), code) : 0);
}

function countOf(pattern: RegExp, code: string): number {
  return code.match(pattern)?.length ?? 0;
}

/** The lines that are left once each of the others has been taken away once. */
function without(others: readonly string[], lines: readonly string[]): string[] {
  const left = new Map<string, number>();
  for (const other of others) left.set(other, (left.get(other) ?? 0) + 1);
  return lines.filter((line) => {
    const count = left.get(line) ?? 0;
    left.set(line, count - 1);
    return count <= 0;
  });
}
