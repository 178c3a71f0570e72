import { LanguageName } from "@reflexion/core";
import type { RunOptions } from "@reflexion/engine";
import { type Command, Option } from "commander";
import { solve, withSolveFlags } from "../flags/solve.ts";
import type { OutputFlags } from "../run/watch.ts";

type RunFlags = OutputFlags & Omit<RunOptions, "task"> & { lang?: LanguageName; tests?: string | false };

const EXAMPLES = `
Examples:
  reflexion run "Write median(values)." --tests test_median.py
  reflexion run "Write slug(text)." --lang javascript        the planner writes the tests
  reflexion run "Print the first ten primes." --no-tests --model local`;

export function addRunCommand(program: Command): void {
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
  withSolveFlags(run)
    .addHelpText("after", EXAMPLES)
    .action((task: string, { lang, tests, ...flags }: RunFlags) =>
      solve(flags, (reflexion, live) => reflexion.run({ ...flags, ...live, task, language: lang, testsFile: tests })),
    );
}
