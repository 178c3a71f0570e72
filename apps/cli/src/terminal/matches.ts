import { type Failure, headline, type Match, type Recalled, type Recollection } from "@reflexion/core";
import { colouredDiff, indented } from "./format.ts";
import type { Style } from "./style.ts";

const MOST_DIFF_LINES = 24;

export function renderRecalled({ failure, others, ...recollection }: Recalled, style: Style): string {
  if (!failure) return "No failure was found in that text.";
  const each = [{ failure, ...recollection }, ...others].map((recalled) => renderFailure(recalled, style));
  return each.join("\n\n");
}

/** The best lesson with its diff, the others in brief, and what was tried in vain. Empty if nothing is known. */
export function renderRecollection({ matches, tried }: Recollection, style: Style): string {
  const inVain = [style.bold("Tried in vain"), ...tried.map((words) => indented(words, 2))].join("\n");
  const lessons = matches.map((match, index) => renderMatch(index === 0 ? match : { ...match, diff: "" }, style));
  return [...lessons, ...(tried.length > 0 ? [inVain] : [])].join("\n\n");
}

function renderFailure({ failure, ...recollection }: Recollection & { failure: Failure }, style: Style): string {
  const kind = [failure.language, failure.category].filter(Boolean).join(", ");
  const heading = `${style.bold(headline(failure))}\n${style.dim(kind)}`;
  const byRule = recollection.matches.length === 0 ? `No lesson matches. ${failure.suggestion}` : "";
  return [heading, byRule, renderRecollection(recollection, style)].filter(Boolean).join("\n\n");
}

function renderMatch({ id, reason, cause, advice, diff, related }: Match, style: Style): string {
  const lines = diff.trimEnd().split("\n");
  const rest = lines.length > MOST_DIFF_LINES ? style.dim(`… the rest: reflexion vault show ${id}`) : "";
  const body = [
    style.dim(reason),
    cause && cause !== advice ? `Cause: ${cause}` : "",
    `Advice: ${advice}`,
    related.length > 0 ? `See: ${related.join(", ")}` : "",
    colouredDiff(lines.slice(0, MOST_DIFF_LINES).join("\n"), style),
    rest,
  ];
  return `${style.bold(`Lesson ${id}`)}\n${indented(body.filter(Boolean).join("\n"), 2)}`;
}
