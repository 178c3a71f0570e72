import { join } from "node:path";
import { asProblem, type Environment, type Grants, type Isolation, Problem, type Sandbox } from "@reflexion/core";
import {
  gpuDevices,
  pistonSandbox,
  processSandbox,
  type SandboxSetup,
  strongestSandbox,
  sweepScratch,
} from "@reflexion/executor";
import { type Variables, variablesFor } from "@reflexion/settings";
import type { Context } from "../context.ts";
import { parseOptions } from "../parse-options.ts";
import { grantsOf } from "./grants.ts";
import { IsolationOptions, type IsolationSettings } from "./options.ts";

/** Where a run's code will execute. */
export interface Isolated {
  sandbox: Sandbox;
  warnings: string[];
  /** Set if the isolation that was asked for cannot be had. The run then ends as blocked, with nothing executed. */
  obstacle?: Problem;
  /** The variables that executed code is given, whose secrets must be hidden like the user's others. */
  granted: Environment;
}

type Choice = Omit<Isolated, "granted">;

export const PROCESS_CAVEAT =
  "Code runs in a copy and without your variables, but can reach your files and the network.";

export async function isolate(context: Context, options: IsolationSettings, variables: Variables): Promise<Isolated> {
  const grants = grantsOf(context, options);
  const choosing = options.sandbox === "piston" ? piston(options, grants, variables) : local(context, options, grants);
  sweepScratch();
  const choice = await choosing;
  if (grants.gpu && process.platform === "linux" && gpuDevices().length === 0) {
    choice.warnings.push("--gpu has no effect: this machine has no GPU device.");
  }
  return { ...choice, granted: grants.variables };
}

/** A sandbox for an operation that is not a run. It warns through the context, and throws if there is none to be had. */
export async function sandboxFor(context: Context, options: IsolationOptions = {}): Promise<Sandbox> {
  const settings = parseOptions(IsolationOptions, options);
  const { sandbox, warnings, obstacle } = await isolate(context, settings, variablesFor(context, []));
  if (obstacle) throw obstacle;
  for (const warning of warnings) context.warn(warning);
  return sandbox;
}

export function setupFor({ env, home }: Context, grants: Grants): SandboxSetup {
  return { environment: env, grants, cacheFolder: join(home, "cache") };
}

async function local(context: Context, options: IsolationSettings, grants: Grants): Promise<Choice> {
  const setup = setupFor(context, grants);
  if (options.sandbox === "process") return { sandbox: processSandbox(setup), warnings: [] };
  const strongest = await strongestSandbox(setup);
  if ("sandbox" in strongest) return { sandbox: strongest.sandbox, warnings: [] };
  const { reason, hint } = strongest;
  if (options.sandbox === "required") {
    return refusal(
      "process",
      grants,
      new Problem("blocked", "no-sandbox", `Isolation is required, but ${reason}`, hint),
    );
  }
  return { sandbox: processSandbox(setup), warnings: [`No isolation: ${reason} ${PROCESS_CAVEAT} ${hint}`] };
}

async function piston(options: IsolationSettings, grants: Grants, variables: Variables): Promise<Choice> {
  const { network, gpu, env, envFile, mount } = options;
  if (network || gpu || [env, envFile, mount, options.with].some((list) => list.length > 0)) {
    const hint = "Leave out --network, --gpu, --env, --env-file, --mount and --with, or leave out --sandbox piston.";
    throw new Problem("usage", "bad-option", "A Piston server alone decides what code may use there.", hint);
  }
  const url = variables.get("PISTON_URL")?.value ?? "";
  if (!/^https?:\/\//.test(url) || !URL.canParse(url) || new URL(url).password) {
    const message = url ? "PISTON_URL is not a plain HTTP address." : "No Piston server is named.";
    const hint =
      "Set PISTON_URL in your environment, for example to http://localhost:2000/api/v2, and any key in PISTON_KEY.";
    return refusal("piston", grants, new Problem("blocked", "no-piston", message, hint));
  }
  try {
    return { sandbox: await pistonSandbox({ url, key: variables.get("PISTON_KEY")?.value }, grants), warnings: [] };
  } catch (error) {
    const obstacle = asProblem(error);
    if (!obstacle) throw error;
    return refusal("piston", grants, obstacle);
  }
}

/** Its sandbox runs nothing, so that a caller which overlooked the obstacle still could not run code unprotected. */
function refusal(isolation: Isolation, grants: Grants, obstacle: Problem): Choice {
  return { sandbox: { isolation, grants, run: () => Promise.reject(obstacle) }, warnings: [], obstacle };
}
