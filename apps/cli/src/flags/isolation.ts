import { type Command, Option } from "commander";
import { each, positiveNumber, wholeNumber } from "../arguments.ts";

export function withIsolationFlags(command: Command): Command {
  const sandbox = new Option("--sandbox <kind>", "auto takes the strongest on this machine");
  return command
    .addOption(sandbox.choices(["auto", "required", "process", "piston"]))
    .option("--network", "allow the network, and this machine's own servers")
    .option("--env <name>", "pass on a variable, or set one with NAME=value", each)
    .option("--env-file <file>", "pass on a file of variables", each)
    .option("--mount <path>", "show a file or folder, read-only", each)
    .option("--gpu", "allow the GPU (untested)")
    .option("--timeout <seconds>", "the limit on time for one execution", positiveNumber)
    .option("--memory <mib>", "the limit on memory", wholeNumber(1))
    .option("--max-processes <n>", "the limit on processes at once (default: 512)", wholeNumber(1))
    .option("--max-output <mib>", "the limit on output (default: 64)", wholeNumber(1))
    .option("--max-disk <mib>", "the limit on files written (default: 4096)", wholeNumber(1));
}

export function withPackageFlag(command: Command): Command {
  return command.option("--with <package>", "install a package for the program, in a cached environment", each);
}
