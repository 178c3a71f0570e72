import { LanguageName } from "@reflexion/core";
import type { RunOptions } from "@reflexion/engine";
import { type Command, Option } from "commander";
import { each } from "../arguments.ts";
import { withPackageFlag } from "../flags/isolation.ts";
import { solve, withSolveFlags } from "../flags/solve.ts";
import type { OutputFlags } from "../run/watch.ts";

/** The flags whose names differ from the library's, where the short ones stand for text. */
interface Renamed {
  lang?: LanguageName;
  tests?: string | false;
  expect?: string;
  schema?: string;
  input?: string[];
}

type RunFlags = OutputFlags & Omit<RunOptions, keyof Renamed> & Renamed;

const EXAMPLES = `
Examples:
  reflexion run "Write median(values)." --tests test_median.py
  reflexion run "Write slug(text)." --lang javascript        the planner writes the tests
  reflexion run "Print each region's total." --input sales.csv --expect totals.txt
  reflexion run "Settings for a staging server." --schema server.schema.json
  reflexion run "Count the words on standard input." --check "sh check.sh"
  reflexion run "Print the first ten primes." --no-tests --model local`;

export function addRunCommand(program: Command): void {
  const run = program
    .command("run")
    .description("write a program, a package or a JSON document, and correct it until its check passes")
    .argument("<task>", "what the program should do")
    .addOption(
      new Option("--lang <name>", "python, unless --file or --tests says otherwise").choices(LanguageName.options),
    )
    .option("--input <path>", "a file or folder to put beside the solution; the model sees a sample", each)
    .option("--out <dir>", "where the result goes (default: here)")
    .option("--file <name>", "the main file's name (default: solution.py and so on)")
    .option("--force", "replace files that exist");
  withPackageFlag(run);
  run
    .optionsGroup("The check (with none, the planner writes tests):")
    .option("--tests <file>", "tests that sit beside the solution and import it")
    .option("--expect <file>", "what the program must print")
    .option("--schema <file>", "a JSON Schema for the document; with --lang, for what the program prints")
    .option("--check <command>", "any command, run beside the solution and the files that it names")
    .option("--no-tests", "the program only has to run; its output is shown, and the files that it writes are kept");
  withSolveFlags(run)
    .addHelpText("after", EXAMPLES)
    .action((task: string, { lang, tests, expect, schema, input, ...flags }: RunFlags) => {
      const renamed = { language: lang, testsFile: tests, expectFile: expect, schemaFile: schema, inputFiles: input };
      return solve(flags, (reflexion, live) => reflexion.run({ ...flags, ...renamed, ...live, task }));
    });
}
