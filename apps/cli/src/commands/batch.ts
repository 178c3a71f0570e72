import type { BatchOptions, WorkerOptions } from "@reflexion/batch";
import type { Command } from "commander";
import { positiveNumber, wholeNumber } from "../arguments.ts";
import { withIsolationFlags } from "../flags/isolation.ts";
import { withFailOn } from "../flags/solve.ts";
import { withTeamFlags } from "../flags/team.ts";

const EXAMPLES = `
Each line of the file is a job. Paths are relative to the file.
  {"id": "api", "directory": "api", "command": ["python", "-m", "pytest"]}
  {"id": "web", "repository": "https://example.com/web.git", "setup": "npm ci", "command": ["npm", "test"]}
  {"id": "primes", "task": "Print the primes below ten on one line.", "expect": "2 3 5 7\\n"}

Examples:
  reflexion batch jobs.jsonl --out patches > results.jsonl
  reflexion batch jobs.jsonl --out patches --queue redis://127.0.0.1:6379`;

export function addBatchCommands(program: Command): void {
  const batch = program
    .command("batch")
    .description("run many jobs, and ask the model once for each failure that they share")
    .argument("<file>", "JSON Lines, a job a line; - for standard input")
    .option("--jobs <n>", "jobs at once (default: the cores, up to 8; with --queue, 256)", wholeNumber(1))
    .option("--out <dir>", "write a patch for each solved job")
    .option("--apply", "write each fix into its job's folder")
    .option("--partial", "with either, also what an unsolved job did mend")
    .option("--fresh", "run every job, even one that has not changed since the last batch")
    .option("--queue <redis-url>", "have workers run the jobs, with their own models and sandboxes");
  withJobFlags(withFailOn(batch), "the whole batch")
    .addHelpText("after", EXAMPLES)
    .action(async (file: string, flags: Omit<BatchOptions, "signal">) => {
      const { watchBatch } = await import("../batch/watch.ts");
      await watchBatch(file, flags);
    });

  const worker = program
    .command("worker")
    .description("run the jobs that batch --queue puts on Redis")
    .requiredOption("--queue <redis-url>", "the same Redis as the batch's")
    .option("--jobs <n>", "jobs at once (default: 1)", wholeNumber(1))
    .option("--grace <seconds>", "the time to finish after SIGTERM, before handing back (default: 5)", wholeNumber(0));
  withJobFlags(worker, "one job").action(async (flags: Omit<WorkerOptions, "signal">) => {
    const { watchWorker } = await import("../batch/worker.ts");
    await watchWorker(flags);
  });
}

function withJobFlags(command: Command, budgeted: string): Command {
  withTeamFlags(command.optionsGroup("Team:"))
    .option("--hint <text>", "your advice to the team")
    .option("--accept-guesses", "write guesses, and decisions that the check does not assert")
    .option("--no-vault", "neither recall nor learn, so each job needs the model");
  command
    .optionsGroup("Budget:")
    .option("--attempts <n>", "the most replies to execute for one job (default: as for fix or run)", wholeNumber(1))
    .option("--max-tokens <n>", `the most tokens for ${budgeted}`, wholeNumber(1))
    .option("--max-cost <usd>", `the most dollars for ${budgeted}`, positiveNumber)
    .option("--rpm <n>", "the most model requests a minute, over all jobs", positiveNumber);
  withIsolationFlags(command.optionsGroup("Executed code:"));
  return command.optionsGroup("Output:").option("--json", "print JSON lines on standard output, errors too");
}
