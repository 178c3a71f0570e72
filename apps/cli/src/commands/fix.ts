import { Category, Problem } from "@reflexion/core";
import type { FixOptions } from "@reflexion/engine";
import { type Command, InvalidArgumentError, Option } from "commander";
import { each } from "../arguments.ts";
import { solve, withEditFlags, withSolveFlags } from "../flags/solve.ts";
import type { OutputFlags } from "../run/watch.ts";

type FixFlags = OutputFlags & Omit<FixOptions, "command">;

const EXAMPLES = `
Examples:
  reflexion fix -- python -m pytest -q
  reflexion fix --dry-run -- npm test > fix.patch
  reflexion fix --hint "the dates are in UTC" --attempts 8 -- "make build && make test"`;

export function addFixCommand(program: Command): void {
  const failOn = new Option(
    "--fail-on <category>",
    "count a finding, such as deprecation or overfitting, as a failure",
  );
  const fix = program
    .command("fix")
    .description("make a failing command pass in this project")
    .usage("[options] -- <command...>")
    .argument("[command...]", "the failing command")
    .option("--dry-run", "show the fix and leave the project alone")
    .addOption(failOn.argParser(eachCategory))
    .option("--no-confirm", "skip the second run of a slow check");
  withSolveFlags(withEditFlags(fix))
    .addHelpText("after", EXAMPLES)
    .action((command: string[], flags: FixFlags) => {
      if (command.length === 0) {
        const hint = "For example: reflexion fix -- npm test";
        throw new Problem("usage", "no-command", "fix needs the failing command, after --.", hint);
      }
      return solve(flags, (reflexion, live) => reflexion.fix({ ...flags, ...live, command }));
    });
}

function eachCategory(text: string, earlier?: string[]): string[] {
  if (Category.safeParse(text).success) return each(text, earlier);
  throw new InvalidArgumentError(`It takes one of: ${Category.options.join(", ")}.`);
}
