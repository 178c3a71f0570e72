import { Problem } from "@reflexion/core";
import type { Command } from "commander";
import { withJson } from "../arguments.ts";
import { renderCheck } from "../check/render.ts";
import { withEngine } from "../session.ts";
import { printJson, tell } from "../terminal/streams.ts";
import { onStderr } from "../terminal/style.ts";

const EXAMPLES = `
Examples:
  reflexion check -- python -m pytest -q      it fails: see what worked before
  reflexion check -- python -m pytest -q      you fixed it: the change is learned
  reflexion check -- "make build && make test"`;

const INTERRUPTED = 130;

export function addCheckCommand(program: Command): void {
  const check = program
    .command("check")
    .description("run a command as it is; recall fixes when it fails, and learn yours when it passes")
    .usage("[options] -- <command...>")
    .argument("[command...]", "the command")
    .passThroughOptions();
  withJson(check).addHelpText("after", EXAMPLES).action(runCheck);
}

async function runCheck(command: string[], { json }: { json?: boolean }): Promise<void> {
  if (command.length === 0) {
    const hint = "For example: reflexion check -- npm test";
    throw new Problem("usage", "no-command", "check needs a command, after --.", hint);
  }
  const attach = { stdout: json ? process.stderr : process.stdout, stderr: process.stderr };
  const result = await withEngine((reflexion) => reflexion.check({ command, attach }));
  process.exitCode = result.exitCode;
  if (json) printJson(result);
  else tell(renderCheck(result, command, onStderr));
  // A shell leaves its loop or script only if the command itself died of the Ctrl-C.
  if (result.exitCode === INTERRUPTED && process.stderr.isTTY && !json) process.kill(process.pid, "SIGINT");
}
