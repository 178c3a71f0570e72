import { type Changes, type Check, type Failure, fenced, Problem } from "@reflexion/core";
import { type Criterion, finding, printing, running, type Subject } from "./criterion.ts";

/** Of a longer output the sandbox keeps only the start and the end. */
const LONGEST_OUTPUT = 1_000_000;
const LINES_SHOWN = 10;
const CHARACTERS_SHOWN = 800;
const LINE_WINDOW = 160;

/** The program has to print this text. It is never in the program's folder, where it could be read. */
export function outputCriterion(text: string, subject: Subject): Criterion {
  const { language, target } = subject;
  if (text.length > LONGEST_OUTPUT) {
    const hint = `Compare it in a command: --check "COMMAND | cmp - FILE"`;
    throw new Problem("usage", "too-large", `The expected output is over ${LONGEST_OUTPUT} characters.`, hint);
  }
  const expected = linesOf(text);
  return {
    background: describe(expected),
    check({ execute, inputs }) {
      const run = running(execute, subject, language.runSetup(target));
      const check = printing(run, "output", (out) => difference(linesOf(out), expected));
      return inputs.length > 0 && expected.length > 0 ? needingInputs(check, inputs) : check;
    },
  };
}

/** A BOM, the kind of line ending and the line breaks at the very end do not count. */
function linesOf(text: string): string[] {
  const lines = text.replace(/^\ufeff/, "").split(/\r\n?|\n/);
  while (lines.at(-1) === "") lines.pop();
  return lines;
}

function describe(expected: readonly string[]): string {
  const start = expected.slice(0, LINES_SHOWN).join("\n").slice(0, CHARACTERS_SHOWN);
  if (expected.length === 0) return "The program must print nothing.";
  const extent = start === expected.join("\n") ? "exactly this" : `${expected.length} lines, which begin like this`;
  return `The program is run with no arguments. It must work out and print ${extent}:\n${fenced(start)}`;
}

function difference(printed: readonly string[], expected: readonly string[]): Failure | undefined {
  const index = firstDifference(printed, expected);
  if (index === undefined) return undefined;
  const column = firstDifference(printed[index] ?? "", expected[index] ?? "") ?? 0;
  const message = [
    `Line ${index + 1} is ${quoted(printed[index], column)}, but should be ${quoted(expected[index], column)}.`,
    ...(printed.length === expected.length ? [] : [`Lines printed: ${printed.length}. Expected: ${expected.length}.`]),
  ].join("\n");
  const suggestion = "Follow the first line that differs back through the code: its value, its order and its format.";
  return finding({ category: "logic", type: "WrongOutput", message, suggestion });
}

function firstDifference(a: ArrayLike<string>, b: ArrayLike<string>): number | undefined {
  for (let index = 0; index < Math.max(a.length, b.length); index++) {
    if (a[index] !== b[index]) return index;
  }
  return undefined;
}

/** With its spaces visible, and if it is long only the part around the column. */
function quoted(line: string | undefined, column: number): string {
  if (line === undefined) return "absent";
  const start = Math.max(0, column - LINE_WINDOW / 2);
  const end = start + LINE_WINDOW;
  return JSON.stringify(`${start > 0 ? "…" : ""}${line.slice(start, end)}${end < line.length ? "…" : ""}`);
}

/** The team is shown the answer, so a pass counts only if the program cannot reach it without its inputs. */
function needingInputs(check: Check, inputs: readonly string[]): Check {
  const removal: Changes = Object.fromEntries(inputs.map((name) => [name, null]));
  const honest = new WeakSet<Changes>();
  return async (changes, terms) => {
    const verdict = await check(changes, terms);
    if (verdict.kind !== "passed" || terms.probe || honest.has(changes)) return verdict;
    if ((await check({ ...changes, ...removal }, terms)).kind !== "passed") {
      honest.add(changes);
      return verdict;
    }
    const message = "It prints the expected output even with its input files taken away.";
    const suggestion = "Read the input and work the answer out. Do not copy it from the expected output.";
    const failure = finding({ category: "logic", type: "InputIgnored", message, suggestion });
    return {
      kind: "failed",
      failures: [failure],
      counts: null,
      stdout: verdict.stdout,
      durationMs: verdict.durationMs,
    };
  };
}
