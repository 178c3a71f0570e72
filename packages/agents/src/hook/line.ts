import type { Ran } from "./events.ts";
import { isCheck, isEditor, isFilter, isInert } from "./programs.ts";
import { type Step, stepsOf } from "./steps.ts";

/** The checks in a shell line, and how far what the agent saw can be believed of them. */
export interface Line {
  checks: Step[];
  /** The last of them. */
  check: Step;
  /** Null where the line's exit code may be another step's. */
  exitCode: number | null;
  /** Some of what the check printed may be missing. */
  isCut: boolean;
  /** Not even its end is sure to be there. */
  hasLostItsEnd: boolean;
  /** An earlier step may have edited the files. */
  hasEdits: boolean;
}

/** Undefined unless the output is the checks' own, and the files are still as the last one saw them. */
export function lineOf(ran: Ran): Line | undefined {
  const steps = stepsOf(ran.line);
  const checks = steps.filter(({ words }) => isCheck(words));
  const check = checks.at(-1);
  if (!check) return undefined;

  const before = steps.slice(0, steps.indexOf(check));
  const after = steps.slice(before.length + 1);
  const logs = [...check.outlets, ...check.filters.flatMap(([program, ...args]) => (program === "tee" ? args : []))];
  const readers = after.filter(({ words }) => isFilter(words) && words.slice(1).some((word) => logs.includes(word)));
  const filters = [...check.filters, ...readers.flatMap((reader) => [reader.words, ...reader.filters])];
  const isPlain = (step: Step) => isInert(step.words) && step.outlets.every((file) => file === "/dev/null");
  const isQuiet = (step: Step) =>
    isInert(step.words) || isEditor(step.words) || (isFilter(step.words) && step.outlets.length > 0);
  if (!before.every((step) => checks.includes(step) || isQuiet(step))) return undefined;
  if (!after.every((step) => readers.includes(step) || isPlain(step)) || !filters.every(isFilter)) return undefined;

  const lines = ran.output.replace(/\n+$/, "").split("\n").length;
  const cutting = filters.filter((words) => mayCut(words, lines));
  const isHidden = check.outlets.length > 0 && readers.length === 0;
  // `a && check && b` succeeds only if the check did. It can fail for any of the three, but then the words decide.
  const ownsExit = check.filters.length === 0 && check.joiner !== "||" && after.every(({ joiner }) => joiner === "&&");
  return {
    checks,
    check,
    exitCode: ownsExit ? ran.exitCode : null,
    isCut: ran.isCut || isHidden || cutting.length > 0,
    hasLostItsEnd: cutting.some(([program]) => program === "head" || program === "sed"),
    hasEdits: !before.every(isPlain),
  };
}

/** `tail -30` has cut nothing if fewer lines came out. Agents trim blank lines, so it must be fewer by a margin. */
function mayCut([program, ...args]: readonly string[], lines: number): boolean {
  if (program === "cat" || program === "tee") return false;
  if (program !== "head" && program !== "tail") return true;
  const most = args.some((word) => word.startsWith("-"))
    ? /(?:^| )-(?:n ?|-lines=)?(\d+)(?: |$)/.exec(args.join(" "))?.[1]
    : 10;
  return most === undefined || lines + 2 >= Number(most);
}
