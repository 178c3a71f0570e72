import { join, posix, relative, resolve } from "node:path";
import { isDeepStrictEqual } from "node:util";
import type { Runner } from "@reflexion/core";
import { languages } from "./all.ts";
import { plainWords, startsWith } from "./launchers.ts";

/** A command, and the folder of the project that it ran in. */
export interface Invocation {
  command: string[];
  cwd: string;
}

/** Which tests a command asks a runner for. */
interface Selection {
  runner: Runner;
  /** Files, folders and tests, as paths from the project's root. */
  targets: string[];
  /** Options that leave tests out. */
  filters: string[];
  /** Any other option, which might change the result. */
  options: string[];
}

/** Whether the first command runs all that the second does. When in doubt it does not. */
export function covers(wide: Invocation, narrow: Invocation, root: string): boolean {
  if (wide.cwd === narrow.cwd && isDeepStrictEqual(wordsOf(wide, root), wordsOf(narrow, root))) return true;
  const [outer, inner] = [selectionOf(wide, root), selectionOf(narrow, root)];
  if (!outer || outer.runner !== inner?.runner) return false;
  const isInside = (target: string) =>
    outer.targets.some((folder) => folder === "" || `${target}/`.startsWith(`${folder}/`));
  return (
    inner.targets.every(isInside) &&
    outer.filters.every((filter) => inner.filters.includes(filter)) &&
    isDeepStrictEqual(outer.options, inner.options)
  );
}

/** The same command for only these tests. Undefined unless its runner is known, and chooses no tests by name already. */
export function narrowedTo(tests: readonly string[], invocation: Invocation, root: string): string[] | undefined {
  const selection = selectionOf(invocation, root);
  if (!selection || selection.filters.length > 0) return undefined;
  const { runner } = selection;
  const typed = typedWords(invocation.command);
  const args = runner.only?.(tests, typed);
  const end = typed.findIndex((word) => posix.basename(word) === runner.program.at(-1));
  if (!args) return undefined;
  if (runner.optionsComeFirst) return end < 0 ? undefined : typed.toSpliced(end + 1, 0, ...args);
  // npm keeps for itself whatever comes before `--`.
  return [...typed, ...(typed[0] === "npm" && !typed.includes("--") ? ["--"] : []), ...args];
}

function selectionOf(invocation: Invocation, root: string): Selection | undefined {
  const words = wordsOf(invocation, root);
  const runner = languages.flatMap(({ runners }) => runners).find(({ program }) => startsWith(words, program));
  if (!runner) return undefined;
  const selection: Selection = { runner, targets: [], filters: [], options: [] };
  const pathOf = (target: string) => relative(root, resolve(root, invocation.cwd, target));
  const rest = words.slice(runner.program.length);
  for (let word = rest.shift(); word !== undefined; word = rest.shift()) {
    const [flag = "", inline] = word.split(/=(.*)/s);
    const takesValue = runner.filters.includes(flag) || runner.displayValues.includes(flag);
    const value = takesValue ? (inline ?? rest.shift()) : undefined;
    if (runner.filters.includes(flag)) selection.filters.push(`${flag}=${value}`);
    else if (takesValue || runner.display.test(flag)) continue;
    else if (word.startsWith("-")) selection.options.push(word);
    else if (runner.targetOf) selection.targets.push(pathOf(runner.targetOf(word)));
    else selection.filters.push(word);
  }
  if (selection.targets.length === 0) selection.targets.push(pathOf(runner.defaultTarget ?? "."));
  selection.options.sort();
  return selection;
}

/** The command as its real program would get it. */
export function wordsOf({ command, cwd }: Invocation, root: string): readonly string[] {
  const folder = join(root, cwd);
  return languages.reduce<readonly string[]>(
    (words, { unwrap }) => unwrap?.(words, folder) ?? words,
    typedWords(command),
  );
}

function typedWords(command: string[]): string[] {
  const [only = ""] = command;
  return command.length === 1 ? (plainWords(only) ?? command) : command;
}
