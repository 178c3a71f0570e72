import type { PrintedError } from "@reflexion/core";
import { frameAt } from "../javascript/frames.ts";
import { echoOf, sectionsOf, textOf } from "../lines.ts";

/** `a.ts(1,2): error TS1: …`, or with --pretty `a.ts:1:2 - error TS1: …`. An error in the options has no place. */
const HEADER =
  /^(?:# |Error: |ERROR in )?\s*(?:(\S[^:]*?|[A-Z]:[^:]*?)(?:\((\d+),(\d+)\):|:(\d+):(\d+) -) )?error (TS\d+): (.*)$/;
const END = /^(?!\d+ )\S/;

export function readCompilerErrors(lines: readonly string[]): PrintedError[] {
  if (!lines.some((line) => line.includes("error TS"))) return [];
  return sectionsOf(lines, HEADER, END).map((section) => {
    const [, file, plainLine, plainColumn, line = plainLine, column = plainColumn, type = "", first = ""] =
      section.header;
    const blank = section.body.indexOf("");
    const details = section.body.slice(0, blank < 0 ? 10 : blank);
    const place = file && {
      ...frameAt(file, Number(line)),
      column: Number(column),
      ...echoIn(section.body, `${line} `),
    };
    return {
      type,
      message: [first, ...details].join("\n"),
      frames: place ? [place] : [],
      test: null,
      output: textOf(section),
    };
  });
}

function echoIn(body: readonly string[], gutter: string) {
  const index = body.findIndex((line) => line.startsWith(gutter));
  return index < 0 ? {} : echoOf(body[index]?.slice(gutter.length) ?? "", body[index + 1]?.slice(gutter.length));
}
