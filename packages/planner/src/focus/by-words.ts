// Evidence from the words that a function shares with the failing test.

import { posix } from "node:path";
import { type Evidence, WORTH } from "./evidence.ts";
import type { Suspects } from "./suspects.ts";
import { textOf } from "./units.ts";
import { type Likeness, likenessOf, wordsIn } from "./words.ts";

export function addWords({ failures, tests, prose, workspace }: Evidence, suspects: Suspects): Likeness {
  const said = failures.map(({ test, message }) => `${test ?? ""} ${message.slice(0, 600)}`);
  const wanted = [...said, ...tests.map((test) => textOf(workspace, test)), prose].join("\n");
  const all = suspects.ranked();
  // A function's name says more of it than any word in its body.
  const texts = all.map((suspect) => `${suspect.names.join(" ")} `.repeat(3) + textOf(workspace, suspect));
  const likeness = likenessOf(wanted, texts);
  for (const [index, suspect] of all.entries()) suspect.score += WORTH.words * (likeness.scores[index] ?? 0);
  return likeness;
}

/** A test is named for what it tests, and so is its file. Most of its body only sets the scene. */
export function addSubject({ failures, tests }: Evidence, suspects: Suspects): void {
  const all = suspects.ranked();
  const titles = failures.map(({ test }) => test ?? "").join("\n");
  const { scores } = likenessOf(
    titles,
    all.map(({ names }) => names.join(" ")),
  );
  const subjects = new Set(tests.flatMap(({ path }) => wordsOfFile(path)));
  for (const [index, suspect] of all.entries()) {
    const words = wordsOfFile(suspect.path);
    const isNamesake = words.length > 0 && words.every((word) => subjects.has(word));
    suspect.score += WORTH.title * (scores[index] ?? 0) + (isNamesake ? WORTH.namesake : 0);
  }
}

function wordsOfFile(path: string): string[] {
  return wordsIn(posix.parse(path).name);
}
