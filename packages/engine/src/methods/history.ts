import type { Context } from "../context.ts";
import { late } from "./late.ts";

export type { ListedRun, ShownRun, WriteBack } from "../operations/history.ts";

export function historyMethods(context: Context) {
  const history = () => import("../operations/history.ts");
  return {
    listRuns: late(context, history, (module) => module.listRuns),
    showRun: late(context, history, (module) => module.showRun),
    applyRun: late(context, history, (module) => module.applyRun),
    undo: late(context, history, (module) => module.undo),
  };
}
