// A lesson leaves its project as the changed lines alone. What stood around them is the project's own business.

import { isDeepStrictEqual } from "node:util";
import type { Failure, Lesson } from "@reflexion/core";

type Words = Pick<Lesson, "cause" | "advice" | "diff">;

const HUNK_HEADER = /^@@ -(\d+)(?:,\d+)? \+(\d+)(?:,\d+)? @@/;
/** How `causeOf` quotes the line that failed, which the fix may have left alone. */
const QUOTED_LINE = /^`.*` failed with /;
/** A diff cannot be parsed as code, so a comment is known by a marker that is outside any quotes. */
const LAST_COMMENT = /^(?:[^"'`]|"[^"]*"|'[^']*'|`[^`]*`)*? ((?:#|\/\/|\/\*).*)/;

export function withoutSurroundings<Given extends Words>(lesson: Given): Given {
  const comments = unchangedComments(lesson.diff);
  const bare = (text: string) => without(comments, text);
  return {
    ...lesson,
    cause: bare(lesson.cause.replace(QUOTED_LINE, "")),
    advice: bare(lesson.advice),
    diff: bare(withoutContext(lesson.diff)),
  };
}

/** A lesson that somebody wrote out has only what they chose to put in it, and so leaves whole. */
export function asItLeaves<Given extends Words & Pick<Lesson, "origin" | "failure">>(
  lesson: Given,
  read: (output: string) => Failure,
): Given {
  if (lesson.origin !== "verified") return lesson;
  return { ...withoutSurroundings(lesson), failure: withoutEchoedSource(lesson.failure, read) };
}

/** Runners echo the source around an error. An indented line stays only if `read` would tell another failure without it. */
export function withoutEchoedSource(failure: Failure, read: (output: string) => Failure): Failure {
  const diagnosisOf = (lines: readonly string[]) => ({ ...read(lines.join("\n")), output: "" });
  let lines = failure.output.split("\n");
  const whole = diagnosisOf(lines);
  for (let index = lines.length - 1; index >= 0; index--) {
    const rest = lines.toSpliced(index, 1);
    if (/^(?:[\s>]|\d+ *\|)/.test(lines[index] ?? "") && isDeepStrictEqual(diagnosisOf(rest), whole)) lines = rest;
  }
  const comments = failure.frames.flatMap(({ source }) => commentOn(source ?? ""));
  const frames = failure.frames.map((frame) =>
    frame.source ? { ...frame, source: without(comments, frame.source) } : frame,
  );
  return { ...failure, frames, output: without(comments, lines.join("\n")) };
}

/** Those that end a line both before and after the change. */
function unchangedComments(diff: string): string[] {
  const on = (sign: string) =>
    diff.split("\n").flatMap((line) => (line.startsWith(sign) ? commentOn(line.slice(1)) : []));
  const added = new Set(on("+"));
  return [...new Set(on("-"))].filter((comment) => added.has(comment));
}

function commentOn(line: string): string[] {
  const comment = LAST_COMMENT.exec(line.slice(0, 1000))?.[1]?.trimEnd() ?? "";
  return /\w/.test(comment) ? [comment] : [];
}

function without(comments: readonly string[], text: string): string {
  return comments.reduce((rest, comment) => rest.replaceAll(`  ${comment}`, "").replaceAll(` ${comment}`, ""), text);
}

/** The same diff as `diff -U0` would write it. Text outside any hunk is kept, since a person may give a diff in words. */
function withoutContext(diff: string): string {
  return diff
    .split(/^(?=@@ -\d|diff |--- .*\n\+\+\+ )/m)
    .map((part) => (HUNK_HEADER.test(part) ? changesIn(part) : part))
    .join("");
}

function changesIn(hunk: string): string {
  const [header = "", ...lines] = hunk.split("\n");
  const [, oldStart = "", newStart = ""] = HUNK_HEADER.exec(header) ?? [];
  const next = { "-": Math.max(1, Number(oldStart)), "+": Math.max(1, Number(newStart)) };
  const range = (sign: "-" | "+", run: readonly string[]) => {
    const count = run.filter((line) => line.startsWith(sign)).length;
    const start = count === 0 ? next[sign] - 1 : next[sign];
    next[sign] += count;
    return `${sign}${start},${count}`;
  };

  let result = "";
  let run: string[] = [];
  for (const line of [...lines, ""]) {
    if (/^[+-]/.test(line) || (line.startsWith("\\") && run.length > 0)) {
      run.push(line);
      continue;
    }
    if (run.length > 0) result += `@@ ${range("-", run)} ${range("+", run)} @@\n${run.join("\n")}\n`;
    run = [];
    next["-"]++;
    next["+"]++;
  }
  return result;
}
