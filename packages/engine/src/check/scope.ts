import { join, posix, relative, resolve } from "node:path";
import { isDeepStrictEqual } from "node:util";
import { readText } from "./libraries/clues.ts";
import { LAUNCHERS, RUNNERS, type Runner } from "./runners.ts";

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

function selectionOf(invocation: Invocation, root: string): Selection | undefined {
  const words = wordsOf(invocation, root);
  const runner = RUNNERS.find(({ program }) => program.every((word, index) => words[index] === word));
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

/** The command as its real program would get it: a package script spelled out, and launchers taken off. */
function wordsOf({ command, cwd }: Invocation, root: string): string[] {
  const [only = ""] = command;
  const typed = command.length === 1 ? (plainWords(only) ?? command) : command;
  let words = scriptWords(typed, join(root, cwd)) ?? typed;
  const [program = "", ...args] = words;
  if (/^python[\d.]*$|^pytest$/.test(posix.basename(program)))
    words = [posix.basename(program).replace(/[\d.]+$/, ""), ...args];
  for (const launcher of LAUNCHERS) {
    if (launcher.every((word, index) => words[index] === word)) words = words.slice(launcher.length);
  }
  return words;
}

function scriptWords([manager = "", ...args]: string[], folder: string): string[] | undefined {
  if (!["npm", "pnpm", "yarn"].includes(manager)) return undefined;
  const [name = "", ...extra] = args.filter((word, index) => word !== "--" && !(index === 0 && word === "run"));
  try {
    const words = plainWords(JSON.parse(readText(join(folder, "package.json"))).scripts[name]);
    return words && [...words, ...extra];
  } catch {
    return undefined;
  }
}

/** The words of a shell line, if it is nothing but words. */
function plainWords(line: string): string[] | undefined {
  return /^[\w\s@%+=:,./-]+$/.test(line) ? line.trim().split(/\s+/) : undefined;
}
