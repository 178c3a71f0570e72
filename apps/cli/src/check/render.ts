import { commandLine, headline } from "@reflexion/core";
import type { CheckResult } from "@reflexion/engine";
import { indented } from "../terminal/format.ts";
import { renderRecollection } from "../terminal/matches.ts";
import type { Style } from "../terminal/style.ts";

/** What follows the command's own output. With nothing to add, it is empty. */
export function renderCheck(result: CheckResult, command: readonly string[], style: Style): string {
  const label = style.cyan("reflexion:");
  const learned = result.lessons.map((lesson) => `${label} ${lessonLine(lesson, style)}`);
  const notes = result.notes.map((note) => `${label} ${note}`);
  return [...failureLines(result, command, style).map((text) => `\n${label} ${text}`), ...learned, ...notes].join("\n");
}

export function lessonLine({ id, advice, hasRewrite }: CheckResult["lessons"][number], style: Style): string {
  const kind = hasRewrite ? "fix can now replay it with no model" : "as advice";
  return `${style.green("learned")} ${id} ${style.dim(`(${kind})`)}\n${indented(advice, 2)}`;
}

function failureLines(result: CheckResult, command: readonly string[], style: Style): string[] {
  const { failure, matches, tried, returned } = result;
  const isKnown = matches.length > 0 || tried.length > 0 || returned;
  // An exit code that no tool explained is no diagnosis.
  if (!failure || (!failure.language && !isKnown)) return [];
  const details = [
    ...(returned ? [style.yellow("This was fixed here before, and has come back.")] : []),
    ...(matches.length === 0 ? [style.dim(failure.suggestion)] : []),
    renderRecollection(result, style),
    ...(matches.length > 0 ? [style.dim(`To try it: reflexion fix -- ${commandLine(command)}`)] : []),
  ];
  return [`${style.bold(headline(failure))}\n${indented(details.filter(Boolean).join("\n"), 2)}`];
}
