import { type RunResult, type RunState, stateOf, type TimedEvent } from "@reflexion/core";
import type { Reflexion, SolveOptions } from "@reflexion/engine";
import { EXIT_CODES } from "../errors.ts";
import { interruption, withEngine } from "../session.ts";
import { colouredDiff, indented } from "../terminal/format.ts";
import { print, printJson, tell } from "../terminal/streams.ts";
import { onStderr, onStdout } from "../terminal/style.ts";
import { closingLine, handOver } from "./closing.ts";
import { display } from "./display.ts";

export interface OutputFlags {
  json?: boolean;
  events?: boolean;
}

export type Solve = (reflexion: Reflexion, options: SolveOptions) => Promise<RunResult>;

/** Shows a run as it goes, then its result, and sets the exit code. */
export async function watchRun(flags: OutputFlags, solve: Solve): Promise<void> {
  const signal = interruption();
  const journal: TimedEvent[] = [];
  const screen = display();
  const onEvent = (event: TimedEvent) => {
    if (event.type !== "progress") journal.push(event);
    if (flags.events) printJson(event);
    screen.show(event);
  };
  const result = await withEngine((reflexion) => solve(reflexion, { signal, onEvent })).finally(screen.stop);

  const state = stateOf(journal);
  process.exitCode = EXIT_CODES[result.outcome];
  if (flags.json) printJson(result);
  else if (!flags.events) showResult(result, state);
  tell(closingLine(result, state, process.argv.slice(2), onStderr));
}

function showResult(result: RunResult, state: RunState): void {
  if (result.outcome !== "solved") {
    tell(handOver(state, onStderr));
    return;
  }
  if (result.code !== undefined && result.evidence === "exit-code") {
    // What such a program printed is the result, and can be piped on.
    tell(`\n${indented(result.code, 2)}\n\n${onStderr.dim("It printed:")}`);
    print(result.stdout ?? "");
  } else {
    tell("\n");
    print(result.code ?? colouredDiff(result.diff, onStdout));
  }
  tell("\n");
}
