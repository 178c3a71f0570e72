import { mkdirSync, writeFileSync } from "node:fs";
import { dirname, join } from "node:path";
import {
  type Execution,
  type Host,
  headline,
  type Sandbox,
  type Setup,
  succeeded,
  type Tool,
  workspaceOf,
} from "@reflexion/core";
import { diagnoseText } from "@reflexion/evaluator";
import { NO_GRANTS, processSandbox, strongestSandbox, withEmptyTree } from "@reflexion/executor";
import { languages } from "@reflexion/languages";
import { codebaseOf } from "@reflexion/syntax";
import type { Context } from "../context.ts";
import { PROCESS_CAVEAT, setupFor } from "../isolation/isolate.ts";
import { examine, type Finding, limited, ok, type State } from "./finding.ts";

const GIT = { name: "git", command: ["git", "--version"], hint: "Without git, a project is known only by its folder." };
const LIMITS = { seconds: 20, memoryMib: 2048 };

/** The isolation that `auto` would take, and each toolchain as code in that sandbox would find it. */
export async function machineFindings(context: Context, host: Host): Promise<Finding[]> {
  const setup = setupFor(context, NO_GRANTS);
  const strongest = await strongestSandbox(setup);
  const sandbox = "sandbox" in strongest ? strongest.sandbox : processSandbox(setup);
  const isolation =
    "sandbox" in strongest
      ? ok(`${sandbox.isolation}, which passed its self-test`)
      : limited(`process only: ${strongest.reason} ${PROCESS_CAVEAT}`, strongest.hint);
  return Promise.all([
    examine("isolation", () => isolation),
    examine("parsers", parsers),
    ...languages
      .flatMap(({ tools }) => tools)
      .map((tool) => examine(tool.name, () => toolchain(tool, context, sandbox, host))),
    examine(GIT.name, () => onHost(GIT, host)),
  ]);
}

function parsers(): State {
  for (const { extensions } of languages) {
    const path = `empty${extensions[0]}`;
    codebaseOf(workspaceOf({ [path]: "" })).source(path);
  }
  return ok(languages.map(({ name }) => name).join(", "));
}

async function toolchain(tool: Tool, { cwd }: Context, sandbox: Sandbox, host: Host): Promise<State> {
  const inside = await inSandbox({ command: tool.command, files: {} }, cwd, sandbox);
  if (!succeeded(inside)) {
    const outside = await onHost(tool, host);
    if (outside.status !== "ok") return outside;
    const detail = `${outside.detail} works, but not in the sandbox: ${causeOf(inside)}`;
    return limited(detail, "Add --mount with its folder.");
  }
  const version = firstLine(inside.output);
  const trial = tool.trial && (await inSandbox(tool.trial, cwd, sandbox));
  if (!trial || succeeded(trial)) return ok(version);
  return limited(`${version} is there, but cannot run a program: ${causeOf(trial)}`, tool.hint);
}

function inSandbox({ command, files }: Setup, origin: string, sandbox: Sandbox): Promise<Execution> {
  return withEmptyTree(origin, (tree) => {
    for (const [path, text] of Object.entries(files)) {
      const file = join(tree.directory, path);
      mkdirSync(dirname(file), { recursive: true });
      writeFileSync(file, text);
    }
    return sandbox.run({ command, tree, cwd: "", limits: LIMITS, signal: new AbortController().signal });
  });
}

function causeOf({ ending, output }: Execution): string {
  if (ending.kind === "not-started") return ending.reason;
  const [failure] = diagnoseText(output, { languages });
  return failure ? headline(failure) : firstLine(output);
}

async function onHost({ command, hint }: Tool, host: Host): Promise<State> {
  // Not in the project, where `python -m` would import the project's own module of that name.
  const execution = await host.run({ command, cwd: "/", seconds: LIMITS.seconds });
  return succeeded(execution) ? ok(firstLine(execution.output)) : limited("not found", hint);
}

function firstLine(text: string): string {
  return text.trim().split("\n", 1)[0] ?? "";
}
