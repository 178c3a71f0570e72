import { Problem } from "@reflexion/core";
import type { FixOptions } from "@reflexion/engine";
import type { Command } from "commander";
import { solve, withEditFlags, withFailOn, withSolveFlags } from "../flags/solve.ts";
import type { OutputFlags } from "../run/watch.ts";

type FixFlags = OutputFlags & Omit<FixOptions, "command">;

const EXAMPLES = `
Examples:
  reflexion fix -- python -m pytest -q
  reflexion fix --dry-run -- npm test > fix.patch
  reflexion fix --hint "the dates are in UTC" --attempts 8 -- "make build && make test"`;

export function addFixCommand(program: Command): void {
  const fix = program
    .command("fix")
    .description("make a failing command pass in this project")
    .usage("[options] -- <command...>")
    .argument("[command...]", "the failing command")
    .option("--dry-run", "show the fix and leave the project alone")
    .option("--no-confirm", "skip the second run of a slow check");
  withSolveFlags(withEditFlags(withFailOn(fix)))
    .addHelpText("after", EXAMPLES)
    .action((command: string[], flags: FixFlags) => {
      if (command.length === 0) {
        const hint = "For example: reflexion fix -- npm test";
        throw new Problem("usage", "no-command", "fix needs the failing command, after --.", hint);
      }
      return solve(flags, (reflexion, live) => reflexion.fix({ ...flags, ...live, command }));
    });
}
