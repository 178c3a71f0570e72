import type { ResumeOptions } from "@reflexion/engine";
import type { Command } from "commander";
import { solve, withEditFlags, withSolveFlags } from "../flags/solve.ts";
import type { OutputFlags } from "../run/watch.ts";

const NOTES = `
The run keeps its earlier options unless they are given again. A budget given here comes on top of what was spent.

Examples:
  reflexion runs resume last --hint "the list can be empty"
  reflexion runs resume 3fa9 --attempts 8 --model groq:openai/gpt-oss-120b`;

export function addResumeCommand(runs: Command): void {
  const resume = runs
    .command("resume")
    .description("continue a run that stopped or was killed, from its best candidate")
    .argument("<id>", "a run's id, the start of one, or last");
  withSolveFlags(withEditFlags(resume))
    .addHelpText("after", NOTES)
    .action((id: string, { json, events, ...flags }: OutputFlags & ResumeOptions) =>
      solve({ json, events }, (reflexion, live) => reflexion.resume(id, { ...flags, ...live })),
    );
}
