// A module's successor is chosen for what one file takes from it. Other files may take names that went elsewhere.

import type { Language, Sweep } from "@reflexion/core";
import { type Rule, sweep } from "@reflexion/rewrite";
import type { Ask } from "./answers.ts";
import { membersOf } from "./code.ts";
import type { Use } from "./use.ts";

const MOST_FILES = 1000;

/** The rule at every certain site, but for the files that it would leave with a name that is not there. */
export async function sweepBy(rule: Rule, use: Use, language: Language, ask: Ask): Promise<Sweep> {
  const unserved = await unservedBy(rule, use, language, ask);
  return (files, paths = files.paths) =>
    sweep(
      [rule],
      files,
      paths.filter((path) => !unserved.has(path)),
    );
}

async function unservedBy(rule: Rule, { node, question }: Use, language: Language, ask: Ask): Promise<Set<string>> {
  const hasMembers = question.kind === "module" || question.members.length > 0;
  if (rule.kind !== "move" || !rule.to || !hasMembers) return new Set();
  const holders = [rule.to.path];
  const files = node.source.project.sourcesWith(question.name, language.dialect, MOST_FILES);
  const taken = files.map((file) => ({ path: file.path, names: membersOf(rule.from, file) }));
  const others = [...new Set(taken.flatMap(({ names }) => names))].filter((name) => !question.members.includes(name));
  if (others.length === 0) return new Set();
  const answers = await ask(
    language,
    others.map((name) => ({ kind: "name", name, holders, members: [], said: "" })),
  );
  const lacking = others.filter((_, index) => answers[index]?.isPresent === false);
  return new Set(taken.filter(({ names }) => names.some((name) => lacking.includes(name))).map(({ path }) => path));
}
