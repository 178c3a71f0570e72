import { Problem } from "@reflexion/core";
import { Command, CommanderError } from "commander";
import { addAgentCommands } from "./commands/agents.ts";
import { addBatchCommands } from "./commands/batch.ts";
import { addBenchCommand } from "./commands/bench.ts";
import { addCheckCommand } from "./commands/check.ts";
import { addDashboardCommand } from "./commands/dashboard.ts";
import { addDemoCommand } from "./commands/demo.ts";
import { addDoctorCommand } from "./commands/doctor.ts";
import { addFixCommand } from "./commands/fix.ts";
import { addHistoryCommands } from "./commands/history.ts";
import { addLearnCommand } from "./commands/learn.ts";
import { addMcpCommand } from "./commands/mcp.ts";
import { addResumeCommand } from "./commands/resume.ts";
import { addRunCommand } from "./commands/run.ts";
import { addTeamsCommand } from "./commands/teams.ts";
import { addVaultCommands } from "./commands/vault.ts";
import { reportError } from "./errors.ts";

const EXAMPLES = `
Examples:
  reflexion fix -- npm test                    repair this project until its tests pass
  reflexion run "Print the first ten primes." --no-tests --model local
  reflexion undo                               take back the last fix
  reflexion doctor                             see what works on this machine`;

export async function main(args: string[]): Promise<void> {
  // A reader such as `head` may leave early. That is no reason to stop half-way through a run.
  for (const stream of [process.stdout, process.stderr]) stream.on("error", () => {});
  try {
    await buildProgram().parseAsync(args, { from: "user" });
  } catch (error) {
    if (error instanceof CommanderError && error.exitCode === 0) return;
    const ownArgs = args.includes("--") ? args.slice(0, args.indexOf("--")) : args;
    reportError(error instanceof CommanderError ? usageProblem(error, args) : error, ownArgs.includes("--json"));
  }
}

export function buildProgram(): Command {
  const program = new Command("reflexion")
    .description("Writes or repairs code until its check really passes, and remembers every confirmed fix.")
    .version(REFLEXION_VERSION)
    .addHelpText("after", EXAMPLES)
    .enablePositionalOptions()
    .exitOverride()
    .configureOutput({ outputError: () => {} });
  addRunCommand(program);
  addFixCommand(program);
  addCheckCommand(program);
  addLearnCommand(program);
  addBatchCommands(program);
  addVaultCommands(program);
  addHistoryCommands(program);
  for (const runs of program.commands.filter((command) => command.name() === "runs")) addResumeCommand(runs);
  addDashboardCommand(program);
  addAgentCommands(program);
  addMcpCommand(program);
  addBenchCommand(program);
  addTeamsCommand(program);
  addDoctorCommand(program);
  addDemoCommand(program);
  return program;
}

function usageProblem({ code, message }: CommanderError, [first]: string[]): Problem {
  const command = first && /^\w+$/.test(first) && code !== "commander.unknownCommand" ? `${first} ` : "";
  const cause =
    code === "commander.help" ? "A command is missing." : message.replace(/^error: /, "").replaceAll("\n", " ");
  return new Problem("usage", "bad-usage", cause, `See: reflexion ${command}--help`);
}
