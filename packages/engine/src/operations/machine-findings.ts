import type { Tool } from "@reflexion/core";
import { type Host, type Sandbox, succeeded } from "@reflexion/core";
import { NO_GRANTS, processSandbox, strongestSandbox, withEmptyTree } from "@reflexion/executor";
import { languages } from "@reflexion/languages";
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
    ...languages
      .flatMap(({ tools }) => tools)
      .map((tool) => examine(tool.name, () => toolchain(tool, context, sandbox, host))),
    examine(GIT.name, () => onHost(GIT, host)),
  ]);
}

async function toolchain(tool: Tool, { cwd }: Context, sandbox: Sandbox, host: Host): Promise<State> {
  const request = { command: tool.command, cwd: "", limits: LIMITS, signal: new AbortController().signal };
  const inside = await withEmptyTree(cwd, (tree) => sandbox.run({ ...request, tree }));
  if (succeeded(inside)) return ok(firstLine(inside.output));
  const outside = await onHost(tool, host);
  if (outside.status !== "ok") return outside;
  const cause = inside.ending.kind === "not-started" ? inside.ending.reason : firstLine(inside.output);
  return limited(`${outside.detail} works, but not in the sandbox: ${cause}`, "Add --mount with its folder.");
}

async function onHost({ command, hint }: Tool, host: Host): Promise<State> {
  // Not in the project, where `python -m` would import the project's own module of that name.
  const execution = await host.run({ command, cwd: "/", seconds: LIMITS.seconds });
  return succeeded(execution) ? ok(firstLine(execution.output)) : limited("not found", hint);
}

function firstLine(text: string): string {
  return text.trim().split("\n", 1)[0] ?? "";
}
