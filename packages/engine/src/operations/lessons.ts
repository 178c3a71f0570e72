import type { Lesson } from "@reflexion/core";
import type { Page } from "@reflexion/vault";
import type { Context } from "../context.ts";
import { vaultOf } from "../vault.ts";

/** Newest first. */
export function listLessons(context: Context, page: Page): { version: 1; total: number; lessons: Lesson[] } {
  const { total, items } = vaultOf(context).lessons.list(page);
  return { version: 1, total, lessons: items };
}
