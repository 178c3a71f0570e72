import type { PrintedError } from "@reflexion/core";
import { sectionsOf, textOf } from "../lines.ts";
import { frameAt } from "./frames.ts";

const MYPY = /^(\S+\.pyi?):(\d+):(?:\d+:)? error: (.*)$/;
const LINTER = /^(\S+\.pyi?):(\d+):\d+: ([A-Z]+\d{3,4}|invalid-syntax|SyntaxError):? (?:\[\*\] )?(.*)$/;
const RUFF = /^(?:error\[)?([A-Z]+\d{3,4}|invalid-syntax)(?:\](?:\[\*\])?)?:? (?:\[\*\] )?(.*)$/;
const RUFF_PLACE = /^\s*--> (.+\.(?:pyi?|ipynb)):(?:cell \d+:)?(\d+):(\d+)$/;
const DOCTEST = /^File "([^"]+)", line (\d+), in (\S+)$/;

export function readCheckerErrors(lines: readonly string[]): PrintedError[] {
  return [...readOneLineErrors(lines), ...readRuffErrors(lines)];
}

/** Ruff's own form gives the rule, then the place, the source and its help. */
function readRuffErrors(lines: readonly string[]): PrintedError[] {
  return sectionsOf(lines, RUFF, /^$/).flatMap((section) => {
    const [, type = "", first = ""] = section.header;
    const [, file, number, column] = RUFF_PLACE.exec(section.body[0] ?? "") ?? [];
    if (!file || !number) return [];
    const frames = [{ ...frameAt(file, number, undefined), column: Number(column) }];
    const help = section.body.find((line) => line.startsWith("help: "))?.slice("help: ".length);
    return [{ type, message: first, frames, test: null, output: textOf(section), suggestion: help && `${help}.` }];
  });
}

/** What mypy prints, and the one-line form of ruff, flake8 and pylint. */
function readOneLineErrors(lines: readonly string[]): PrintedError[] {
  return lines.flatMap((line) => {
    const [, file, number, ...rest] = MYPY.exec(line) ?? LINTER.exec(line) ?? [];
    if (!file || !number) return [];
    const [type = "", message = ""] = rest.length === 1 ? ["mypy", ...rest] : rest;
    return [{ type, message, frames: [frameAt(file, number, undefined)], test: null, output: line }];
  });
}

/** Examples in docstrings that printed something else. One that raised has a traceback too. */
export function readDoctestErrors(lines: readonly string[]): PrintedError[] {
  return sectionsOf(lines, DOCTEST, /^\*{10}/)
    .filter(({ body }) => body[0] === "Failed example:")
    .map((section) => {
      const [, file = "", number = "", test = ""] = section.header;
      const frames = [frameAt(file, number, test)];
      return { type: "DocTestFailure", message: section.body.join("\n").trim(), frames, test, output: textOf(section) };
    });
}
