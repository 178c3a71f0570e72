import type { SolveOptions } from "@reflexion/engine";
import type { Command } from "commander";
import { each, wholeNumber, withJson } from "../arguments.ts";
import type { BenchFlags } from "../bench/run.ts";
import { withIsolationFlags } from "../flags/isolation.ts";

const NOTES = `
Strategies: one-shot, resample, reflexion, reflexion+vault, reflexion+taught. The default is the first three.
A bench that is stopped goes on where it was when the same command is given again.

Examples:
  reflexion bench HumanEval.jsonl.gz --model local --every 5 --html report.html
  reflexion bench HumanEval.jsonl.gz --samples solutions.jsonl`;

export function addBenchCommand(program: Command): void {
  const bench = program
    .command("bench")
    .description("measure a model and a team against asking again")
    .argument("<file>", "HumanEval, HumanEval+, MBPP, HumanEvalPack, QuixBugs or recurring failures")
    .option("--strategy <name>", "a strategy to run; repeat it, or separate names with commas", each)
    .option("--every <n>", "take every nth case", wholeNumber(1))
    .option("--offset <n>", "skip this many cases first", wholeNumber(0))
    .option("--limit <n>", "take at most this many", wholeNumber(1))
    .option("--jobs <n>", "trials at a time (default: one for each core; 1 for a local model)", wholeNumber(1))
    .option("--samples <file>", "score these solutions, with no model")
    .option("--html <file>", "also write the report as one page with charts")
    .option("--fresh", "discard the trials that are already done")
    .option("--model <spec>", "the model of every role")
    .option("--team <name>", "the team of the reflexion strategies")
    .option("--attempts <n>", "for every strategy but one-shot (default: 4)", wholeNumber(1))
    .option("--seed <n>", "for the order of the cases and a local model (default: 0)", wholeNumber(0));
  withIsolationFlags(withJson(bench).optionsGroup("Executed code:"))
    .addHelpText("after", NOTES)
    .action(async (file: string, flags: BenchFlags & SolveOptions) => {
      const { runBench } = await import("../bench/run.ts");
      await runBench(file, flags);
    });
}
