import { existsSync, statSync } from "node:fs";
import { normalize, relative, resolve } from "node:path";
import { argumentsOf, commandLine, fenced, languageOfFile } from "@reflexion/core";
import type { Criterion, Subject } from "@reflexion/evaluator";
import { inputsAt } from "@reflexion/executor";
import { isWithin, readUserFile } from "@reflexion/files";
import { languages } from "@reflexion/languages";

/** A quoted word, or a run of characters that the shell gives no meaning. */
const SHELL_WORD = /"([^"]+)"|'([^']+)'|([^\s|&;<>()`"'=]+)/g;

/**
 * Any command, run beside the result. The files in the user's folder that it names come along:
 * the team reads its scripts as it would tests, and sees a sample of the rest.
 */
export function commandCriterion(command: readonly string[], { language, target }: Subject, cwd: string): Criterion {
  const named = pathsNamed(command, cwd).filter((path) => path !== target);
  const inputs = named.flatMap((path) => inputsAt(resolve(cwd, path), path));
  const scripts = named.filter((path) => isScript(path) && statSync(resolve(cwd, path)).isFile());
  const isOurs = ([name]: [string, string]) => !inputs.some((input) => input.name === name);
  // Such as the go.mod that `go vet` needs.
  const helpers = languageOfFile([language], target) ? Object.entries(language.runSetup(target).files) : [];
  const line = command.length === 1 ? command.join("") : commandLine(command);
  return {
    // Each is an input too, which puts it in the tree with its own bytes and mode.
    files: Object.fromEntries(scripts.map((path) => [path, readUserFile(resolve(cwd, path), "--check")])),
    inputs,
    keepsOutputs: true,
    requires: scriptRunBy(line),
    background: `The check is this command, run in the same folder. It must succeed:\n${fenced(line)}`,
    check: ({ execute }) =>
      execute({ command: argumentsOf(command), files: Object.fromEntries(helpers.filter(isOurs)) }),
  };
}

function pathsNamed(command: readonly string[], cwd: string): string[] {
  const inLine = (line: string) =>
    [...line.matchAll(SHELL_WORD)].map(([, double, single, bare]) => double ?? single ?? bare ?? "");
  // A test runner names one test as FILE::NAME.
  const words = [...command, ...command.flatMap(inLine)].map((word) => word.replace(/::.*/s, ""));
  const paths = words.filter((word) => !word.startsWith("/")).map((word) => resolve(cwd, word));
  const present = paths.filter((path) => path !== cwd && isWithin(path, cwd) && existsSync(path));
  return [...new Set(present.map((path) => relative(cwd, path)))];
}

/** In `./check.sh` or `python3 check.py`. A later word may name a file that the command itself makes. */
function scriptRunBy(line: string): string | undefined {
  const isPlainPath = (word: string) => /^[\w.][\w./-]*$/.test(word);
  const script = line.split(/\s+/, 2).find((word) => isPlainPath(word) && isScript(word));
  return script && normalize(script);
}

function isScript(path: string): boolean {
  return path.endsWith(".sh") || languageOfFile(languages, path) !== undefined;
}
