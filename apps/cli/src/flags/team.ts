import type { Command } from "commander";
import { positiveNumber, wholeNumber } from "../arguments.ts";

export function withTeamFlags(command: Command): Command {
  return command
    .option("--team <name>", "fast, standard (default), thorough, or one of your own")
    .option("--model <spec>", "groq:, openai:, anthropic: or ollama:MODEL; local, local:PATH, local:OWNER/NAME; none")
    .option("--planner <spec>", "the planner's model")
    .option("--coder <spec>", "the coder's model, or agent:COMMAND, which runs with your own rights")
    .option("--reflector <spec>", "the reflector's model")
    .option("--evaluator <spec>", "a model that reviews each pass, and may veto it")
    .option("--escalate <spec>", "a stronger coder, for when the first is stuck")
    .option("--context <tokens>", "the most that one prompt may take (default: from the model)", wholeNumber(1))
    .option("--reply-tokens <n>", "the most that one reply may take (default: from the model)", wholeNumber(1))
    .option("--model-timeout <seconds>", "the limit for one model request", positiveNumber)
    .option("--seed <n>", "makes the local model's replies repeatable", wholeNumber(0));
}
