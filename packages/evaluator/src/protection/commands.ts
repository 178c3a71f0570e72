// All that a check's command goes on to run: package scripts, make's recipes and the project's shell scripts.

import { posix } from "node:path";
import type { Language, Workspace } from "@reflexion/core";

/** One program with its arguments. */
export interface Call {
  words: string[];
  cwd: string;
  /** The project's files that it names. */
  files: string[];
  /** The shell script that it stands in. */
  script?: string;
}

type Place = Pick<Call, "cwd" | "script">;

const MAKEFILES = ["GNUmakefile", "makefile", "Makefile", "justfile", "Justfile"];

/** Quotes are looked through, so that the commands in `sh -c '…'` and `"$(…)"` are found too. */
export function callsOf(command: readonly string[], cwd: string, workspace: Workspace, languages: readonly Language[]) {
  const calls: Call[] = [];
  const seen = new Set<string>();

  function read(text: string, start: Place): void {
    if (seen.has(`${start.cwd}\0${text}`)) return;
    seen.add(`${start.cwd}\0${text}`);
    let place = start;
    for (const words of simpleCommandsIn(text)) {
      if (words[0] === "cd" && words[1] && !words[1].includes("$"))
        place = { ...place, cwd: posix.join(place.cwd, words[1]) };
      else follow(words, place);
    }
  }

  function follow(words: string[], place: Place): void {
    const files = words.flatMap((word) => fileNamed(word, place, workspace) ?? []);
    calls.push({ ...place, words, files });
    const beside = (name: string) => workspace.read(posix.join(place.cwd, name));
    const scripts = languages.flatMap((language) => language.scriptsRunBy?.(words, beside) ?? []);
    for (const line of [...scripts, ...recipesRunBy(words, beside)]) read(line, place);
    for (const script of files.filter((path) => isShellScript(path, workspace)))
      read(workspace.read(script) ?? "", { ...place, script });
  }

  const shell = command.findIndex((word) => /^(?:ba|da|z)?sh$/.test(posix.basename(word)));
  const option = command.findIndex((word, index) => shell >= 0 && index > shell && /^-\w*c$/.test(word));
  const line = command.length === 1 || option >= 0 ? command[option + 1] : undefined;
  if (line) read(line, { cwd });
  else follow([...command], { cwd });
  return calls;
}

export function isShellScript(path: string, workspace: Workspace): boolean {
  if (posix.extname(path) !== "") return /\.(?:ba|z)?sh$|\.bats$/.test(path);
  return /^#!.*sh\b/.test(workspace.read(path) ?? "");
}

function simpleCommandsIn(text: string): string[][] {
  const code = text.replaceAll("\\\n", " ").replaceAll(/(?:^|\s)#.*/gm, "");
  // What follows a substitution belongs to the command around it: `[ "$(run)" = 2 ]`.
  const substitutions = /[$<]\(([^()]*)\)|`([^`]*)`/g;
  const inner = [...code.matchAll(substitutions)].map(([, plain, quoted]) => plain ?? quoted);
  const pieces = [code.replaceAll(substitutions, "$$_"), ...inner].join("\n").split(/[|;&\n()]/);
  return pieces.map((piece) => piece.match(/[^\s"'<>]+|>+/g) ?? []).filter((words) => words.length > 0);
}

/** By its path, as a test within it (`a.py::b`), as an option's value, or as a dotted module. */
function fileNamed(word: string, { cwd, script }: Place, workspace: Workspace): string | undefined {
  const name = word
    .replace(/::.*/, "")
    .replace(/^[\w-]+=/, "")
    .replace(/^\$[^/]*\/|^\/(?=[^/]*$)/, "");
  const parts = /^\w+(?:\.\w+)*$/.test(name) ? name.split(".") : [];
  const modules = parts.map((_, index) => `${parts.slice(0, parts.length - index).join("/")}.py`);
  const folders = script ? [cwd, posix.dirname(script)] : [cwd];
  const paths = [name, ...modules].flatMap((each) => folders.map((folder) => posix.join(folder, each)));
  return paths.find((path) => workspace.has(path));
}

/** The recipes of the targets that are asked for, or of the first, and of those that they need. */
function recipesRunBy(
  [program = "", ...args]: readonly string[],
  read: (name: string) => string | undefined,
): string[] {
  if (!/^(?:g?make|just)$/.test(program)) return [];
  const text = MAKEFILES.map(read).find(Boolean) ?? "";
  const rules = [...text.matchAll(/^(\w[\w./-]*) *:(?!=)(.*)((?:\n[ \t].*)*)/gm)];
  const asked = args.filter((word) => rules.some(([, target]) => target === word));
  const targets = new Set(asked.length > 0 ? asked : [rules[0]?.[1]]);
  const recipes: string[] = [];
  for (const wanted of targets) {
    for (const [, , needs = "", recipe = ""] of rules.filter(([, target]) => target === wanted)) {
      for (const need of needs.split(/\s+/)) targets.add(need);
      recipes.push(...recipe.split(/(?<!\\)\n\s*[@-]?/));
    }
  }
  return recipes;
}

/** Whether it compares a result with what is expected. A test of the script's own arguments does not. */
export function isComparison({ words }: Call): boolean {
  const [program = "", ...args] = words.filter((word) => !/^(?:if|elif|then|do|!|git)$/.test(word));
  if (/^(?:diff|cmp|e?grep|sha\d+sum|md5sum)$/.test(program)) return true;
  const isTest = /^(?:test|\[\[?)$/.test(program) && args.some((word) => /^(?:[!=]?=|-eq|-ne)$/.test(word));
  return isTest && !args.some((word) => /^\$\{?[\d#]/.test(word));
}
