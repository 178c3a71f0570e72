import { type RunResult, stateOf, type TimedEvent } from "@reflexion/core";
import type { Reflexion, SolveOptions } from "@reflexion/engine";
import { EXIT_CODES } from "../errors.ts";
import { interruption, withEngine } from "../session.ts";
import { colouredDiff, indented } from "../terminal/format.ts";
import { print, printJson, tell } from "../terminal/streams.ts";
import { onStderr, onStdout } from "../terminal/style.ts";
import { closing, handOver } from "./closing.ts";
import { display } from "./display.ts";

export interface OutputFlags {
  json?: boolean;
  events?: boolean;
}

export type Solve = (reflexion: Reflexion, options: SolveOptions) => Promise<RunResult>;

/** Shows a run as it goes, then its result, and sets the exit code. */
export async function watchRun(flags: OutputFlags, solve: Solve): Promise<void> {
  const signal = interruption();
  const screen = display();
  const onEvent = (event: TimedEvent) => {
    if (flags.events) printJson(event);
    screen.show(event);
  };
  await withEngine(async (reflexion) => {
    const result = await solve(reflexion, { signal, onEvent }).finally(screen.stop);
    process.exitCode = EXIT_CODES[result.outcome];
    if (flags.json) printJson(result);
    else if (!flags.events) await showResult(result, reflexion);
    tell(closing(result, onStderr));
  });
}

async function showResult(result: RunResult, reflexion: Reflexion): Promise<void> {
  if (result.outcome !== "solved") {
    const { events } = await reflexion.showRun(result.id);
    tell(handOver(stateOf(events), onStderr));
    if (result.outcome !== "suggested") return;
  }
  if (result.code !== undefined && result.evidence === "exit-code") {
    // What such a program printed is the result, and can be piped on.
    tell(`\n${indented(result.code, 2)}\n\n${onStderr.dim("It printed:")}`);
    print(result.stdout ?? "");
  } else {
    tell("\n");
    // Into a pipe goes a patch that git can apply, whatever the files' encoding.
    const patch =
      result.code === undefined && !process.stdout.isTTY ? await reflexion.patchOfRun(result.id) : undefined;
    if (patch) process.stdout.write(patch);
    else print(result.code ?? colouredDiff(result.diff, onStdout));
  }
  tell("\n");
}
