import type { Context } from "../context.ts";
import { late } from "./late.ts";

export type { Forgotten, GivenLesson } from "../operations/curate.ts";
export type { Exported, ExportOptions, ImportResult } from "../operations/transfer.ts";

export function vaultMethods(context: Context) {
  const recall = () => import("../operations/recall.ts");
  const lessons = () => import("../operations/lessons.ts");
  const curate = () => import("../operations/curate.ts");
  const transfer = () => import("../operations/transfer.ts");
  const stats = () => import("../operations/stats.ts");
  return {
    recall: late(context, recall, (module) => module.recall),
    listLessons: late(context, lessons, (module) => module.listLessons),
    showLesson: late(context, lessons, (module) => module.showLesson),
    listFailures: late(context, lessons, (module) => module.listFailures),
    showFailure: late(context, lessons, (module) => module.showFailure),
    filters: late(context, lessons, (module) => module.filters),
    addLesson: late(context, curate, (module) => module.addLesson),
    editLesson: late(context, curate, (module) => module.editLesson),
    trustLesson: late(context, curate, (module) => module.trustLesson),
    forgetLesson: late(context, curate, (module) => module.forgetLesson),
    exportLessons: late(context, transfer, (module) => module.exportLessons),
    exportFor: late(context, transfer, (module) => module.exportFor),
    importLessons: late(context, transfer, (module) => module.importLessons),
    stats: late(context, stats, (module) => module.stats),
  };
}
