import type { Command } from "commander";
import { positiveNumber } from "../arguments.ts";

export function withIsolationFlags(command: Command): Command {
  return command.option("--timeout <seconds>", "the limit for one execution", positiveNumber);
}
