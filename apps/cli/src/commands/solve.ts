import { LanguageName, Problem } from "@reflexion/core";
import type { FixOptions, RunOptions } from "@reflexion/engine";
import { type Command, Option } from "commander";
import { each, positiveNumber, wholeNumber, withJson } from "../arguments.ts";
import type { OutputFlags, Solve } from "../run/watch.ts";

type RunFlags = OutputFlags & Omit<RunOptions, "task"> & { lang?: LanguageName; tests?: string | false };
type FixFlags = OutputFlags & Omit<FixOptions, "command">;

const RUN_EXAMPLES = `
Examples:
  reflexion run "Write median(values)." --tests test_median.py
  reflexion run "Write slug(text)." --lang javascript        the planner writes the tests
  reflexion run "Print the first ten primes." --no-tests --model local`;

const FIX_EXAMPLES = `
Examples:
  reflexion fix -- python -m pytest -q
  reflexion fix --dry-run -- npm test > fix.patch
  reflexion fix --hint "the dates are in UTC" --attempts 8 -- "make build && make test"`;

export function addSolveCommands(program: Command): void {
  const run = program
    .command("run")
    .description("write a program, and correct it until its check passes")
    .argument("<task>", "what the program should do")
    .option("--tests <file>", "tests that sit beside the solution and import it")
    .option("--no-tests", "the program only has to run; its output is shown")
    .addOption(new Option("--lang <name>", "python, unless --tests says otherwise").choices(LanguageName.options))
    .option("--out <dir>", "where the result goes (default: here)")
    .option("--file <name>", "the result's name (default: solution.py and so on)")
    .option("--force", "replace an existing file");
  withSolveOptions(run)
    .addHelpText("after", RUN_EXAMPLES)
    .action((task: string, { lang, tests, ...flags }: RunFlags) =>
      solve(flags, (reflexion, live) => reflexion.run({ ...flags, ...live, task, language: lang, testsFile: tests })),
    );

  const fix = program
    .command("fix")
    .description("make a failing command pass in this project")
    .usage("[options] -- <command...>")
    .argument("[command...]", "the failing command")
    .option("--dry-run", "show the fix and leave the project alone")
    .option("--allow-edit <glob>", "let the coder change a protected file", each)
    .option("--protect <glob>", "keep the coder from changing a file", each)
    .option("--no-confirm", "skip the second run of a slow check");
  withSolveOptions(fix)
    .addHelpText("after", FIX_EXAMPLES)
    .action((command: string[], flags: FixFlags) => {
      if (command.length === 0) {
        throw new Problem(
          "usage",
          "no-command",
          "fix needs the failing command, after --.",
          "For example: reflexion fix -- npm test",
        );
      }
      return solve(flags, (reflexion, live) => reflexion.fix({ ...flags, ...live, command }));
    });
}

function withSolveOptions(command: Command): Command {
  command
    .option("--model <spec>", "groq:MODEL, local, local:PATH, local:OWNER/NAME or none")
    .option("--planner <spec>", "the planner's model")
    .option("--coder <spec>", "the coder's model")
    .option("--reflector <spec>", "the reflector's model")
    .option("--attempts <n>", "the most replies to execute (default: 4)", wholeNumber(1))
    .option("--hint <text>", "your advice to the team")
    .option("--timeout <seconds>", "the limit for one execution", positiveNumber)
    .option("--model-timeout <seconds>", "the limit for one model request", positiveNumber)
    .option("--no-vault", "neither recall nor learn");
  return withJson(command).addOption(new Option("--events", "print every event as a JSON line").conflicts("json"));
}

async function solve(flags: OutputFlags, call: Solve): Promise<void> {
  const { watchRun } = await import("../run/watch.ts");
  await watchRun(flags, call);
}
