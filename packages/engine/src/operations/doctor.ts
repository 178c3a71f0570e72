import { asProblem, errorMessage, type Host, succeeded } from "@reflexion/core";
import { chooseSandbox, hostWith, projectRoot } from "@reflexion/executor";
import { isDefaultDownloaded, parseSpec, providerFor } from "@reflexion/model";
import type { Context } from "../context.ts";
import { defaultModel } from "../settings/default-model.ts";
import { type Variables, variablesFor } from "../settings/variables.ts";
import { vaultFile, vaultOf } from "../vault.ts";

export interface Finding {
  name: string;
  /** `limited`: some features will not work. `broken`: hardly any will. */
  status: "ok" | "limited" | "broken";
  detail: string;
  /** How to mend it. */
  hint: string | null;
}

const TOOLS = [
  { name: "python", command: ["python3", "--version"], hint: "Install Python 3 to write or repair Python." },
  {
    name: "pytest",
    command: ["python3", "-m", "pytest", "--version"],
    hint: "For pytest files: python3 -m pip install pytest",
  },
  { name: "node", command: ["node", "--version"], hint: "Put node on PATH to write or repair JavaScript." },
  { name: "git", command: ["git", "--version"], hint: "Without git, a project is known only by its folder." },
];

/** What works on this machine. It sends no request and downloads nothing. */
export async function doctor(context: Context): Promise<{ version: 1; findings: Finding[] }> {
  const host = hostWith(context.env);
  const variables = variablesFor(context, [context.cwd, await projectRoot(context.cwd, host)]);
  const findings = await Promise.all([
    examine("vault", () => vault(context)),
    examine("model", () => model(context, variables, host)),
    examine("local model", () => localModel(context)),
    examine("isolation", () => isolation(context)),
    ...TOOLS.map((tool) => examine(tool.name, () => program(tool, host))),
    ...variables.ignored.map((message) => examine("settings", () => limited(message, "Set it in the environment."))),
  ]);
  return { version: 1, findings };
}

type State = Omit<Finding, "name">;

const ok = (detail: string): State => ({ status: "ok", detail, hint: null });
const limited = (detail: string, hint: string): State => ({ status: "limited", detail, hint });

async function examine(name: string, look: () => State | Promise<State>): Promise<Finding> {
  try {
    return { name, ...(await look()) };
  } catch (error) {
    const problem = asProblem(error);
    return { name, status: "broken", detail: problem?.message ?? errorMessage(error), hint: problem?.hint ?? null };
  }
}

function vault(context: Context): State {
  const { total } = vaultOf(context).lessons.list({ limit: 0, offset: 0 });
  return ok(`${vaultFile(context)}, lessons: ${total}`);
}

function model({ home, cwd }: Context, variables: Variables, host: Host): State {
  const { value, source } = defaultModel(variables, home);
  const provider = providerFor(parseSpec(value, source), {
    setting: variables.get,
    home,
    cwd,
    host,
    timeoutSeconds: undefined,
  });
  if (!provider) return limited("none, so failures are only diagnosed", "Set GROQ_API_KEY, or use --model local.");
  const address = variables.get("GROQ_BASE_URL");
  return ok(`${value}, from ${source}${address ? `; GROQ_BASE_URL from ${address.source}` : ""}`);
}

function localModel({ home }: Context): State {
  return ok(isDefaultDownloaded(home) ? "downloaded" : "not downloaded; --model local fetches it on first use");
}

async function isolation({ env }: Context): Promise<State> {
  const sandbox = await chooseSandbox(env);
  if (sandbox.isolation !== "process") return ok(sandbox.isolation);
  return limited(
    "process: code runs in a copy, without your secrets but with your rights",
    "Use it on projects and models that you trust.",
  );
}

async function program({ command, hint }: (typeof TOOLS)[number], host: Host): Promise<State> {
  // Not in the project, where `python -m` would import the project's own module of that name.
  const execution = await host.run({ command, cwd: "/", seconds: 20 });
  return succeeded(execution) ? ok(execution.output.trim().split("\n", 1)[0] ?? "") : limited("not found", hint);
}
