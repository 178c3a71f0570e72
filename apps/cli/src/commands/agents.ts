import type { Connected, ConnectOptions } from "@reflexion/agents/connect";
import { AGENTS } from "@reflexion/agents/names";
import type { Command } from "commander";
import { withJson } from "../arguments.ts";
import { answer } from "../session.ts";
import { onStdout as style } from "../terminal/style.ts";

const EXAMPLES = `
Examples:
  reflexion connect claude                for all your projects
  reflexion connect codex --project       for this one
  reflexion connect gemini --remove`;

export function addAgentCommands(program: Command): void {
  const connect = program
    .command("connect")
    .description("add the hooks, the MCP server and the skill to a coding agent's settings")
    .argument("<agent>", AGENTS.join(", "))
    .option("--project", "in this project's settings, and not your own")
    .option("--allow-runs", "also offer the MCP tools that execute commands")
    .option("--remove", "take them out again");
  withJson(connect)
    .addHelpText("after", EXAMPLES)
    .action(async (agent: string, flags: Omit<ConnectOptions, "agent"> & { json?: boolean }) => {
      const { connect } = await import("@reflexion/agents/connect");
      await answer(flags, ({ context }) => connect(context, { ...flags, agent }), render);
    });

  // main.ts runs it without this parser. It is declared here for the help.
  const hook = program
    .command("hook")
    .description("answer a coding agent's hook event, read from standard input; connect sets this up")
    .argument("<agent>", AGENTS.join(", "));
  withJson(hook);
}

function render({ changes, notes }: Connected): string {
  const lines = changes.map(({ part, action, file }) => {
    const paint = action === "unchanged" ? style.dim : style.green;
    return `${paint(action.padEnd(9))} ${part.padEnd(5)} ${file}${action === "kept" ? " (it is your own)" : ""}`;
  });
  return [...lines, ...notes].join("\n");
}
