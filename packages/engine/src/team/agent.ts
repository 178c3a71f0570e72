import { resolve } from "node:path";
import { showFiles, withoutScraps } from "@reflexion/coder";
import {
  type Brief,
  briefSlots,
  type Changes,
  clip,
  commandLine,
  type Execution,
  type Host,
  Problem,
  type Proposal,
  type Proposer,
  succeeded,
} from "@reflexion/core";
import { changesIn, withCopyOf } from "@reflexion/executor";
import { type Prompts, promptOf, ROOM, type Wiring } from "@reflexion/model";

export interface Agent {
  /** The whole spec, and the shell line in it. */
  text: string;
  command: string;
  host: Host;
  /** Where the user is. */
  cwd: string;
  seconds: number | undefined;
  prompts: Prompts;
}

const DEFAULT_SECONDS = 30 * 60;
/** What a shell exits with for a program that it cannot find or run. */
const NOT_RUNNABLE = [126, 127];

/** Another coding agent as the coder: it reads the prompt and edits a copy, and what it changed is the proposal. */
export function agentCoder(agent: Agent, { redactor, signal, record }: Wiring): Proposer {
  let isAnnounced = false;
  return async function* (brief) {
    if (!isAnnounced) record({ type: "warning", message: "The agent runs with your own rights, outside the sandbox." });
    isAnnounced = true;

    const prompt = redactor.hide(promptFor(brief, agent.prompts));
    const { execution, changes } = await withCopyOf(brief.workspace, async (directory) => {
      const command = ["sh", "-c", anchored(agent.command, agent.cwd)];
      const seconds = agent.seconds ?? DEFAULT_SECONDS;
      const execution = await agent.host.run({ command, cwd: directory, input: prompt, seconds, signal });
      return { execution, changes: await changesIn(directory, brief.workspace) };
    });
    const { stdout: reply, durationMs } = execution;
    const usage = { tokens: { input: 0, output: 0 }, costUsd: null, durationMs };
    record({ type: "model-called", role: "coder", model: agent.text, prompt, reply: clip(reply, 8000), ...usage });
    yield proposalFrom(execution, wanted(changes, brief, redactor.restore));
  };
}

function promptFor(brief: Brief, prompts: Prompts): string {
  const slots = (room: number) => ({
    ...briefSlots(brief, room, (left) => showFiles(brief, left).text),
    target: brief.target ?? "",
  });
  return promptOf("agent", slots, prompts)(ROOM);
}

/** The agent starts in the copy, but `./agent.sh` meant the folder that the user is in. */
function anchored(command: string, cwd: string): string {
  return command.replace(/^\.\.?\/[^\s;&|]+/, (program) => commandLine([resolve(cwd, program)]));
}

function wanted(changes: Changes, brief: Brief, restore: (text: string) => string): Changes {
  const entries = Object.entries(brief.target === null ? changes : withoutScraps(changes, brief));
  return Object.fromEntries(entries.map(([path, text]) => [path, text && restore(text)]));
}

function proposalFrom(execution: Execution, changes: Changes): Proposal {
  const hasEdited = Object.keys(changes).length > 0;
  // An agent that was stopped may have been halfway through an edit.
  if (execution.ending.kind !== "exited" || (!succeeded(execution) && !hasEdited)) throw problemOf(execution);
  if (!hasEdited) return { kind: "unusable", reason: "It changed no file. Edit the files in place.", paths: [] };
  const lastParagraph =
    execution.stdout
      .trim()
      .split(/\n\s*\n/)
      .at(-1) ?? "";
  return { kind: "changes", changes, cause: lastParagraph.slice(0, 400) };
}

function problemOf({ ending, output }: Execution): Problem {
  const said = clip(output.trim(), 600);
  if (ending.kind === "timed-out") {
    const message = `The agent had not finished after ${ending.seconds} s.`;
    return new Problem("provider", "agent-timed-out", message, "Raise --model-timeout.");
  }
  if (ending.kind === "exited" && NOT_RUNNABLE.includes(ending.code)) {
    const hint = "Install it, or give its full path.";
    return new Problem("blocked", "agent-not-found", `The agent could not be started: ${said}`, hint);
  }
  const how = ending.kind === "exited" ? `exited with code ${ending.code} and changed nothing` : "was stopped";
  const hint = "It must read its prompt from standard input, and edit the current folder without asking.";
  return new Problem("provider", "agent-failed", `The agent ${how}. ${said}`.trim(), hint);
}
