import { Category, clip, KeptStep, RunResult, type TimedEvent } from "@reflexion/core";
import type { Reflexion } from "@reflexion/engine";
import * as z from "zod";
import { BriefFailure, briefFailure, Diagnosed, diagnosed } from "./brief-answers.ts";
import type { Toolbox } from "./toolbox.ts";

const LONGEST_OUTPUT = 2000;
const LONGEST_DIFF = 8000;

const Where = z.object({
  command: z.union([z.string().min(1), z.array(z.string()).min(1)]).describe("A shell line, or an argument list."),
  directory: z.string().min(1).optional().describe("The folder to run it in. The default is the server's."),
});

const Fixed = RunResult.pick({
  id: true,
  outcome: true,
  reason: true,
  hint: true,
  solvedBy: true,
  evidence: true,
  modelCalls: true,
  changedFiles: true,
  diff: true,
  changedTests: true,
  tests: true,
  partial: true,
  applied: true,
}).extend({
  failure: BriefFailure.nullable(),
  steps: z.array(KeptStep.pick({ source: true, kind: true, files: true, needsWord: true })),
});

/** The tools that execute a command. They exist only under --allow-runs. */
export function addRunTools(tools: Toolbox, reflexion: Reflexion): void {
  tools.add("check_command", {
    description:
      "Run a test or build command in place, with the user's rights. A failure comes with its diagnosis and lessons. " +
      "Run it again after your fix: the pass turns your change into a verified lesson.",
    annotations: { destructiveHint: true, openWorldHint: true },
    input: Where,
    output: Diagnosed.extend({
      passed: z.boolean(),
      exitCode: z.number(),
      output: z.string().describe("The start and the end of what it printed."),
      learned: z.array(z.string()).describe("The ids of the lessons that this pass taught."),
      notes: z.array(z.string()),
    }),
    async call({ command, directory }, { signal }) {
      const result = await reflexion.check({ command: [command].flat(), directory, signal });
      return { ...result, ...diagnosed(result), output: clip(result.output ?? "", LONGEST_OUTPUT) };
    },
  });

  tools.add("fix_command", {
    description:
      "Make a failing command pass: replay lessons, then use the user's configured model, if any. " +
      "It works on an isolated copy, and changes the project only after a confirmed pass. " +
      'The outcome "suggested" means that the check passes with the diff, but nothing was written, because a step is a ' +
      "guess, an unasserted decision or turns a safeguard off (see needsWord). Show the user the diff and that reason; " +
      "if they agree, `reflexion runs apply ID` writes it.",
    annotations: { destructiveHint: true, openWorldHint: true },
    input: Where.extend({
      hint: z.string().optional().describe("What you already know about the cause."),
      dryRun: z.boolean().optional().describe("Give the diff, and leave the project alone."),
      acceptGuesses: z.boolean().optional().describe("Write guesses too. Give it only on the user's word."),
      partial: z.boolean().optional().describe("If it never passes, write what was mended without breaking a test."),
      context: z.int().positive().optional().describe("The most tokens that one prompt may take."),
      replyTokens: z.int().positive().optional().describe("The most tokens that one reply may take."),
      failOn: z.array(Category).optional().describe("Findings that count as failures, such as deprecation."),
    }),
    output: Fixed,
    async call({ command, ...options }, { signal, progress }) {
      const onEvent = (event: TimedEvent) => event.type === "working" && progress(`${event.role}: ${event.activity}`);
      const result = await reflexion.fix({ ...options, command: [command].flat(), redact: true, signal, onEvent });
      return { ...result, diff: clip(result.diff, LONGEST_DIFF), failure: briefFailure(result.failure) };
    },
  });
}
