import type { LessonEdit, LessonWords } from "@reflexion/core";
import { quietly, stored } from "../../api/stored.ts";

export const FIELDS = ["cause", "advice", "related"] as const;
export type Field = (typeof FIELDS)[number];

/** An edit that is not yet saved. It outlasts Escape, a reload and a restart of the server. */
export interface Draft {
  /** Only the fields that were typed in. */
  typed: Partial<Record<Field, string>>;
  /** What those fields said when the user last saw them. */
  was: Partial<LessonWords>;
}

const drafts = stored("drafts");

export function useDraft(id: string): Draft | undefined {
  return allIn(drafts.useValue()).get(id);
}

export function saveDraft(id: string, draft: Draft | undefined): void {
  const all = allIn(drafts.get());
  if (draft && Object.keys(draft.typed).length > 0) all.set(id, draft);
  else all.delete(id);
  drafts.set(all.size > 0 ? JSON.stringify([...all]) : null);
}

/** A field that is typed back to what the lesson says is no longer part of the draft. */
export function withTyped(draft: Draft | undefined, field: Field, text: string, lesson: LessonWords): Draft {
  const next = { typed: { ...draft?.typed, [field]: text }, was: { [field]: lesson[field], ...draft?.was } };
  if (text === textOf(lesson[field])) {
    delete next.typed[field];
    delete next.was[field];
  }
  return next;
}

export function editIn({ typed: { cause, advice, related }, was }: Draft): LessonEdit {
  const lines = related?.split("\n").map((line) => line.trim());
  return { cause: cause?.trim(), advice: advice?.trim(), related: lines?.filter(Boolean), was };
}

export function textOf(words: string | string[]): string {
  return [words].flat().join("\n");
}

function allIn(json: string | null): Map<string, Draft> {
  return quietly(() => new Map(JSON.parse(json ?? "[]"))) ?? new Map();
}
