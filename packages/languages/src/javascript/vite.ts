import { anyOf, type PrintedError } from "@reflexion/core";
import { type Section, sectionsOf, textOf } from "../lines.ts";
import { frameAt } from "./frames.ts";

// Vite, and the bundlers that it runs: Rollup, Rolldown and esbuild. Each gives an error, then its place.

const HEADER = anyOf(
  /^\s*\[plugin:[\w:/@-]+\] (.+)$/,
  /\[vite\] (?:\(\w+\) )?(?:Internal server error|Pre-transform error): (.+)$/,
  /\[vite\+?\]: (Roll(?:up|down) failed to resolve import .+)$/,
  /^\s*(?:[✘X] \[ERROR\]|\[(?:[A-Z]+_)+(?:EXPORT|IMPORT|ERROR|DEPENDENCY|ENTRY)\](?: Error:)?|(?:\[!\] )?RollupError:) (?!Warning: )(.+)$/,
  /^(?:Error: )?((?:\S+ \(\d+:\d+\): )?["'][\w$]+["'] is not exported by .+|Could not resolve ["'].+ from .+)$/,
  /^(?:Error: )?\[(?:vite:[\w-]+|commonjs[\w-]*)\] (.+)$/,
);
const ENDS = /^\s+at |^\s*(?:error Command|npm |\d+ errors?$)/;

const PATH = /(?<file>(?:[A-Z]:)?[^\s:"'[]+\.\w+)/.source;
const PLACES = [
  new RegExp(`^\\s*(?:[Ff]ile: |╭─\\[ ?)?${PATH}(?:\\?\\S*?)?:(?<line>\\d+):\\d+(?::? ?\\]?$|: ERROR)`),
  new RegExp(`^${PATH} \\((?<line>\\d+):\\d+\\)`),
  new RegExp(`(?:from|imported by) "${PATH}(?:\\?[^"]*)?"`),
  new RegExp(`^\\s*[Ff]ile: ${PATH}`),
];

export function readViteErrors(lines: readonly string[]): PrintedError[] {
  const errors = sectionsOf(lines, HEADER, ENDS).map(readSection);
  // Vite prints one error twice, and a development server prints it on every request.
  return [...new Map(errors.map((error) => [`${error.message} ${error.frames[0]?.file}`, error])).values()];
}

function readSection({ header, body: all, index }: Section): PrintedError {
  const body = all.slice(0, 15);
  const said = header.slice(1).find(Boolean) ?? "";
  // esbuild's real words follow its count of errors.
  const inner = body.map((line) => /:\d+:\d+: ERROR: (.+)$/.exec(line)?.[1]).find(Boolean);
  const message = (inner ?? said)
    .replace(/^\S+ \(\d+:\d+\): |^(?:\/|[A-Z]:)[^:]+: /, "")
    .replace(/^Roll(?:up|down) failed/, "Failed");
  const { file: path, line } = placeIn([said, ...body]);
  return {
    type: "BuildError",
    message,
    frames: path ? [frameAt(path, Number(line ?? 1))] : [],
    test: null,
    output: textOf({ header, body, index }),
    lineHolds: line ? undefined : /resolve (?:import )?["']([^"']+)/.exec(message)?.[1],
  };
}

function placeIn(lines: readonly string[]): { file?: string; line?: string } {
  const found = PLACES.flatMap((place) => lines.map((text) => place.exec(text)?.groups));
  return found.find(Boolean) ?? {};
}
