import type { Environment, Sandbox } from "@reflexion/core";
import { processSandbox } from "./process.ts";

/** The strongest isolation on this machine. */
export async function chooseSandbox(environment: Environment): Promise<Sandbox> {
  return processSandbox(environment);
}
