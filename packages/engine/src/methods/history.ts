import type { Context } from "../context.ts";
import { late } from "./late.ts";

export type { ListedRun, ShownRun } from "@reflexion/core";
export type { WriteBack } from "../operations/history.ts";
export type { Pruned, PruneOptions } from "../operations/prune.ts";

export function historyMethods(context: Context) {
  const history = () => import("../operations/history.ts");
  const prune = () => import("../operations/prune.ts");
  return {
    listRuns: late(context, history, (module) => module.listRuns),
    showRun: late(context, history, (module) => module.showRun),
    runEvents: late(context, history, (module) => module.runEvents),
    applyRun: late(context, history, (module) => module.applyRun),
    undo: late(context, history, (module) => module.undo),
    pruneRuns: late(context, prune, (module) => module.pruneRuns),
  };
}
