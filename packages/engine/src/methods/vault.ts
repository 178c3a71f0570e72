import type { Context } from "../context.ts";
import { late } from "./late.ts";

export function vaultMethods(context: Context) {
  const lessons = () => import("../operations/lessons.ts");
  return {
    listLessons: late(context, lessons, (module) => module.listLessons),
  };
}
