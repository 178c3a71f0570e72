import { commandLine, type Ending, type Failure, type Verdict, workspaceOf } from "@reflexion/core";
import type { Expectation } from "./expectation.ts";
import type { Reading } from "./failures.ts";
import { packageFaultIn } from "./package-faults.ts";

// Something is missing on this machine, and no change to the code would mend it.

type Blocked = Extract<Verdict, { kind: "blocked" }>;

const INSTALL_PROGRAM = "Install it, or put it on PATH, then run the command again.";
const SHELL_MISS = /(?:^|\s)([^\s:]+): (?:command )?not found$|^make(?:\[\d+\])?: (\S+): No such file or directory$/;
const ENDED_BY_MISS = /\bError 127$|\b(?:code|status) 127\b|\bspawn ENOENT/;

export function missingProgramIn(
  ending: Ending,
  lines: readonly string[],
  expectation: Expectation,
): Blocked | undefined {
  if (ending.kind === "not-started")
    return { kind: "blocked", reason: ending.reason, hint: INSTALL_PROGRAM, failure: null };
  const end = lines.slice(-20);
  // make and the package managers turn the shell's 127 into a code of their own.
  const isMiss = (ending.kind === "exited" && ending.code === 127) || end.some((line) => ENDED_BY_MISS.test(line));
  const program = end.map((line) => SHELL_MISS.exec(line)?.slice(1).find(Boolean)).findLast(Boolean);
  if (!isMiss || !program) return undefined;
  const isDependency = expectation.change?.before.read("package.json")?.includes(`"${program}":`);
  const hint = isDependency ? "Install the project's dependencies, then run the command again." : INSTALL_PROGRAM;
  return { kind: "blocked", reason: `${program} was not found.`, hint, failure: null };
}

/** Only the user's own files can ask for a package: nothing is to be installed because a model imported it. */
export function missingPackageIn(
  failures: readonly Failure[],
  { change, command = [] }: Expectation,
  reading: Reading,
): Blocked | undefined {
  const workspace = change?.after ?? reading.workspace ?? workspaceOf({});
  const isUsers = ({ file }: Failure) => !file || change?.before.read(file) === change?.after.read(file);
  for (const failure of failures.filter(isUsers)) {
    const language = reading.languages.find(({ name }) => name === failure.language);
    const missing = language?.missingPackage(failure, workspace, command);
    if (!missing) continue;
    const hint = `Install it, then run the command again: ${commandLine(missing.install)}`;
    return { kind: "blocked", reason: `The package ${missing.name} is not installed.`, hint, failure };
  }
  return undefined;
}

/** Only the commonest cause counts: behind another there may be work to do, and its cure may avoid the package. */
export function brokenPackageIn(
  [failure]: readonly Failure[],
  { command }: Expectation,
  reading: Reading,
): Blocked | undefined {
  const fault = failure && packageFaultIn(failure, reading, command);
  return failure && fault?.isBeyondEdits
    ? { kind: "blocked", reason: fault.reason, hint: fault.remedy, failure }
    : undefined;
}
