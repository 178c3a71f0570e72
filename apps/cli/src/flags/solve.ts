import { Category } from "@reflexion/core";
import { type Command, InvalidArgumentError, Option } from "commander";
import { each, positiveNumber, wholeNumber, withJson } from "../arguments.ts";
import type { OutputFlags, Solve } from "../run/watch.ts";
import { withIsolationFlags } from "./isolation.ts";
import { withTeamFlags } from "./team.ts";

/** The options that `run` and `fix` share. */
export function withSolveFlags(command: Command): Command {
  withTeamFlags(command.optionsGroup("Team:"))
    .option("--hint <text>", "your advice to the team")
    .option("--accept-guesses", "write guesses, and decisions that the check does not assert")
    .option("--no-vault", "neither recall nor learn");
  command
    .optionsGroup("Budget:")
    .option(
      "--attempts <n>",
      "the most replies to execute (default: 4; for fix 30, or 4 in a row that gain nothing)",
      wholeNumber(1),
    )
    .option("--max-tokens <n>", "the most tokens for the whole run", wholeNumber(1))
    .option("--max-cost <usd>", "the most dollars for the whole run", positiveNumber);
  withIsolationFlags(command.optionsGroup("Executed code:"));
  const events = new Option("--events", "print every event as a JSON line").conflicts("json");
  return withJson(command.optionsGroup("Output:")).addOption(events);
}

/** What `fix` may change and write, which `runs resume` takes too. */
export function withEditFlags(command: Command): Command {
  return command
    .option("--partial", "if the check does not pass, write back what was mended")
    .option("--allow-edit <glob>", "let the coder change a protected file", each)
    .option("--protect <glob>", "keep a file from being changed", each);
}

export function withFailOn(command: Command): Command {
  const meaning = "count a finding, such as deprecation or overfitting, as a failure";
  return command.option("--fail-on <category>", meaning, eachCategory);
}

function eachCategory(text: string, earlier?: string[]): string[] {
  if (Category.safeParse(text).success) return each(text, earlier);
  throw new InvalidArgumentError(`It takes one of: ${Category.options.join(", ")}.`);
}

export async function solve(flags: OutputFlags, call: Solve): Promise<void> {
  const { watchRun } = await import("../run/watch.ts");
  await watchRun(flags, call);
}
