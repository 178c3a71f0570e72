import type { Environment, Problem, Sandbox } from "@reflexion/core";
import { chooseSandbox } from "@reflexion/executor";
import type { Context } from "../context.ts";
import type { Variables } from "../settings/variables.ts";
import type { IsolationSettings } from "./options.ts";

/** Where a run's code will execute. */
export interface Isolated {
  sandbox: Sandbox;
  warnings: string[];
  /** Set if the isolation that was asked for cannot be had. The run then ends as blocked, with nothing executed. */
  obstacle?: Problem;
  /** The variables that executed code is given, whose secrets must be hidden like the user's others. */
  granted: Environment;
}

export async function isolate(context: Context, _options: IsolationSettings, _variables: Variables): Promise<Isolated> {
  return { sandbox: await chooseSandbox(context.env), warnings: [], granted: {} };
}
