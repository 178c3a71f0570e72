// What a program's name says of a step. Whatever is not listed here is unknown, and a line that holds it is passed over.

import { isToolchainProgram } from "@reflexion/core/language-names";

const SHELL = /^(?:ba|z|da)?sh$/;
const TASK_RUNNER = /^(?:make|just|task|mise)$/;
/** With their options, and a duration or a priority. */
const WRAPPER = /^(?:g?timeout|env|time|nice|nohup|stdbuf|exec|xvfb-run)$/;
const OF_A_WRAPPER = /^(?:-|\d[\d.]*[smhd]?$|(?:SIG)?(?:KILL|TERM|INT)$)/;
const ASSIGNMENT = /^[A-Za-z_]\w*=/;

const FILTER = /^(?:head|tail|cat|tee|[ef]?grep|rg|sed|awk|cut|sort|uniq)$/;
/** They change no file, and print nothing that a runner would. */
const INERT = /^(?:cd|pushd|popd|export|set|source|\.|echo|printf|pwd|true|:|sleep|clear|date|which|ls|wc)$/;
const EDITOR = /^(?:mkdir|touch|rm|cp|mv|ln|chmod|patch|apply_patch|gofmt|black|prettier)$/;

/** Whether it builds, checks or runs the project's code. `reflexion check` keeps its own records. */
export function isCheck(words: readonly string[]): boolean {
  const [program = "", first = ""] = words;
  if (words.slice(0, 3).some((word) => /^reflexion(?:\.js|-vault)?$/.test(nameOf(word)))) return false;
  if (SHELL.test(nameOf(program))) return first !== "";
  const isOwnProgram = program.includes("/") && !program.startsWith("/") && !FILTER.test(nameOf(program));
  return isOwnProgram || isToolchainProgram(nameOf(program)) || TASK_RUNNER.test(nameOf(program));
}

export function isFilter([program = ""]: readonly string[]): boolean {
  return FILTER.test(nameOf(program));
}

export function isInert([program = "", first = ""]: readonly string[]): boolean {
  return INERT.test(program) || (program === "git" && /^(?:status|add|branch|rev-parse)$/.test(first));
}

export function isEditor([program = "", ...args]: readonly string[]): boolean {
  return EDITOR.test(program) || (/^(?:sed|perl)$/.test(program) && args.some((word) => /^-\w*i/.test(word)));
}

/** `sh -c LINE`. */
export function isShellLine([program = "", option = ""]: readonly string[]): boolean {
  return SHELL.test(nameOf(program)) && /^-\w*c$/.test(option);
}

/** The command that `A=b timeout 60 env C=d …` comes down to, and the variables that it is given. */
export function withoutWrappers(all: readonly string[]): { words: string[]; variables: string[] } {
  const isPrelude = (word: string, index: number) =>
    ASSIGNMENT.test(word) || WRAPPER.test(nameOf(word)) || (index > 0 && OF_A_WRAPPER.test(word));
  const start = all.findIndex((word, index) => !isPrelude(word, index));
  const prelude = start < 0 ? all : all.slice(0, start);
  return { words: all.slice(prelude.length), variables: prelude.filter((word) => ASSIGNMENT.test(word)) };
}

function nameOf(program: string): string {
  return program.slice(program.lastIndexOf("/") + 1);
}
