import type { Context } from "../context.ts";
import { late } from "./late.ts";

export type { FixOptions } from "../jobs/fix-options.ts";
export type { SolveOptions } from "../jobs/options.ts";
export type { RunOptions } from "../jobs/program-options.ts";

export function solvingMethods(context: Context) {
  const solve = () => import("../operations/solve.ts");
  return {
    run: late(context, solve, (module) => module.run),
    fix: late(context, solve, (module) => module.fix),
    resume: late(context, solve, (module) => module.resume),
  };
}
