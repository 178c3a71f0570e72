import { isUtf8 } from "node:buffer";
import { readFileSync } from "node:fs";
import { join } from "node:path";
import { commandLine, languageOfFile, Problem, type SandboxRequest } from "@reflexion/core";
import { languages } from "@reflexion/languages";
import { listFiles } from "../../project/list-files.ts";
import type { Submission } from "./client.ts";

type Program = Pick<Submission, "language" | "files" | "args">;

/** Piston starts a file, so `python -m NAME` needs one that does the same. */
const MODULE_LAUNCHER = {
  name: "_run_module.py",
  content: 'import runpy, sys\n\nrunpy.run_module(sys.argv.pop(1), run_name="__main__", alter_sys=True)\n',
};

/** Piston takes no command line, only a language, files and arguments. This finds those that do what the command does. */
export function programOf({ tree, command }: SandboxRequest): Program {
  const paths = listFiles(tree.directory, () => false).own;
  const files = paths.map((name) => fileOf(name, readFileSync(join(tree.directory, name))));
  const [program = "", subcommand, ...rest] = command;
  if (/^python[\d.]*$/.test(program) && subcommand === "-m") {
    return { language: "python", files: [MODULE_LAUNCHER, ...files], args: rest };
  }
  const entry = entryOf(command, paths);
  const language = runtimeOf(entry ?? "");
  if (!entry || !language || subcommand === "test" || subcommand === "-c") {
    const hint = "With Piston, check a program by --expect or --no-tests. Or leave out --sandbox piston.";
    throw new Problem("blocked", "not-for-piston", `Piston cannot run: ${commandLine(command)}`, hint);
  }
  const args = command.includes(entry) ? command.slice(command.indexOf(entry) + 1) : [];
  return { language, files: files.sort((a, b) => Number(b.name === entry) - Number(a.name === entry)), args };
}

/** TypeScript is sent as JavaScript. */
function runtimeOf(path: string): string | undefined {
  const name = languageOfFile(languages, path)?.name;
  return name === "typescript" ? "javascript" : name;
}

/** The first file that the command names, or else the only source file. One in TypeScript comes before its loader. */
function entryOf(command: readonly string[], paths: readonly string[]): string | undefined {
  const named = command.filter((word) => paths.includes(word));
  const sources = paths.filter(runtimeOf);
  const only = sources.length === 1 ? sources[0] : undefined;
  return named.find((path) => path.endsWith(".ts")) ?? named.find((path) => sources.includes(path)) ?? only;
}

function fileOf(name: string, bytes: Buffer): Submission["files"][number] {
  return isUtf8(bytes)
    ? { name, content: String(bytes) }
    : { name, content: bytes.toString("base64"), encoding: "base64" };
}
