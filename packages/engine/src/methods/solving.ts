import type { Context } from "../context.ts";
import { late } from "./late.ts";

export type { FixOptions } from "../jobs/fix-options.ts";
export type { SolveOptions } from "../jobs/options.ts";
export type { RunOptions } from "../jobs/program-options.ts";
export type { JobOptions } from "../operations/job.ts";
export type { Exam, Laboratory } from "../operations/laboratory.ts";

export function solvingMethods(context: Context) {
  const solve = () => import("../operations/solve.ts");
  const job = () => import("../operations/job.ts");
  const execute = () => import("../operations/execute.ts");
  const laboratory = () => import("../operations/laboratory.ts");
  return {
    run: late(context, solve, (module) => module.run),
    fix: late(context, solve, (module) => module.fix),
    resume: late(context, solve, (module) => module.resume),
    solveJob: late(context, job, (module) => module.solveJob),
    execute: late(context, execute, (module) => module.execute),
    laboratory: late(context, laboratory, (module) => module.laboratory),
  };
}
