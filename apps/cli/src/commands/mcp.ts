import type { Command } from "commander";
import { withJson } from "../arguments.ts";

export function addMcpCommand(program: Command): void {
  const mcp = program
    .command("mcp")
    .description("serve the vault to a coding agent, over MCP on standard input and output")
    .option("--allow-runs", "also offer check_command and fix_command, which execute commands");
  withJson(mcp).action(async ({ allowRuns }: { allowRuns?: boolean }) => {
    const { serveMcp } = await import("../mcp/server.ts");
    await serveMcp(allowRuns === true);
  });
}
