import type { RunResult } from "@reflexion/core";
import { conduct } from "../conduct.ts";
import type { Context } from "../context.ts";
import { fixRequest } from "../jobs/fix.ts";
import { Fix, type FixOptions } from "../jobs/fix-options.ts";
import { programRequest } from "../jobs/program.ts";
import { Run, type RunOptions } from "../jobs/program-options.ts";
import { parseOptions } from "../parse-options.ts";

/** Writes a program, and corrects it until its check passes. */
export function run(context: Context, options: RunOptions): Promise<RunResult> {
  const settings = parseOptions(Run, options);
  return conduct(context, programRequest(settings, context.cwd), settings);
}

/** Makes a failing command pass. It works on a copy, and writes back only a confirmed pass. */
export function fix(context: Context, options: FixOptions): Promise<RunResult> {
  const settings = parseOptions(Fix, options);
  return conduct(context, fixRequest(settings, context.cwd), settings);
}
