import type { Context } from "../context.ts";
import { late } from "./late.ts";

export type { FixOptions } from "../jobs/fix-options.ts";
export type { SolveOptions } from "../jobs/options.ts";
export type { RunOptions } from "../jobs/program-options.ts";
export type { JobOptions } from "../operations/job.ts";

export function solvingMethods(context: Context) {
  const solve = () => import("../operations/solve.ts");
  const job = () => import("../operations/job.ts");
  const execute = () => import("../operations/execute.ts");
  return {
    run: late(context, solve, (module) => module.run),
    fix: late(context, solve, (module) => module.fix),
    resume: late(context, solve, (module) => module.resume),
    solveJob: late(context, job, (module) => module.solveJob),
    execute: late(context, execute, (module) => module.execute),
  };
}
