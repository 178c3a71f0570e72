import type { Lesson, ListedLesson } from "@reflexion/core";

/** Of its page, and of its part of the API. */
export function pathOf({ id }: Pick<Lesson, "id">): string {
  return `/lessons/${encodeURIComponent(id)}`;
}

export function trustOf({ retired, trusted, withdrawn }: Lesson): string {
  if (retired) return "retired";
  if (trusted) return "trusted";
  return withdrawn ? "withdrawn" : "awaits review";
}

/** A kind tells where a rewrite may be written, so a lesson with none is only advice. */
export function kindOf({ kind, rewrite }: ListedLesson): string {
  return rewrite || kind === "loosening" ? kind : "advice";
}
