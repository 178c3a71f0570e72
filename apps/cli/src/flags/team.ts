import type { Command } from "commander";
import { positiveNumber } from "../arguments.ts";

export function withTeamFlags(command: Command): Command {
  return command
    .option("--model <spec>", "groq:MODEL, local, local:PATH, local:OWNER/NAME or none")
    .option("--planner <spec>", "the planner's model")
    .option("--coder <spec>", "the coder's model")
    .option("--reflector <spec>", "the reflector's model")
    .option("--model-timeout <seconds>", "the limit for one model request", positiveNumber);
}
