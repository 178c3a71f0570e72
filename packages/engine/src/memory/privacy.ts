import { existsSync } from "node:fs";
import { asProblem } from "@reflexion/core";
import type { Context } from "../context.ts";
import { configurationFor } from "../settings/configuration.ts";

/**
 * Whether the project at `root` keeps its lessons to itself, by its settings as they are now.
 * Undefined if the folder is gone, so that what the vault last saw stands.
 */
export function isPrivate(context: Context, root: string): boolean | undefined {
  if (!existsSync(root)) return undefined;
  try {
    return configurationFor(context, root).private;
  } catch (error) {
    const problem = asProblem(error);
    if (!problem) throw error;
    context.warn(`${problem.message} Until that is mended, the lessons of ${root} are kept private.`);
    return true;
  }
}
