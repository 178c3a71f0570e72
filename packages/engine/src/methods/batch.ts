import type { Context } from "../context.ts";
import { late } from "./late.ts";

export type { Report, RunReport } from "../batch/report.ts";
export type { Solver, SolverOptions, Turn } from "../batch/solver.ts";

export function batchMethods(context: Context) {
  const solver = () => import("../batch/solver.ts");
  const files = () => import("../batch/starting-files.ts");
  const handOver = () => import("../batch/hand-over.ts");
  return {
    openSolver: late(context, solver, (module) => module.openSolver),
    startingDigest: late(context, files, (module) => module.startingDigest),
    batchFolder: late(context, handOver, (module) => module.batchFolder),
    clearToSend: late(context, handOver, (module) => module.clearToSend),
    applyResult: late(context, handOver, (module) => module.applyResult),
  };
}
