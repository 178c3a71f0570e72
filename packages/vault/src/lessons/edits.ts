// A person's changes to a lesson's words. Each can be taken back, and each guards only the fields that it changed.

import { isDeepStrictEqual } from "node:util";
import { type LessonEdit, LessonWords, Problem } from "@reflexion/core";
import type { Store } from "../store.ts";
import { type LessonRow, rowOf, updateRow } from "./rows.ts";

type Field = keyof LessonWords;
type Words = Partial<LessonWords>;

const FIELDS = LessonWords.keyof().options;

/** Words that are given as they already stand are no edit. */
export function edit(store: Store, id: string, { was = {}, ...words }: LessonEdit): void {
  store.write(() => {
    const row = rowOf(store, id);
    const changed = row ? differing(words, row) : [];
    if (!row || changed.length === 0) return;
    const contested = differing(was, row).filter((field) => changed.includes(field));
    if (contested.length > 0) throw changedMeanwhile(contested);
    const edits = [...row.edits, only(changed, row)];
    updateRow(store, row, { ...only(changed, words), edits, editedAt: Date.now() });
  });
}

/** Takes back the last edit that still stands. */
export function restore(store: Store, id: string): void {
  store.write(() => {
    const row = rowOf(store, id);
    const replaced = row && replacedIn(row);
    if (!row || !replaced) {
      const hint = `For its present words: reflexion vault show ${id}`;
      throw new Problem("usage", "nothing-to-restore", `Lesson ${id} has no earlier words to go back to.`, hint);
    }
    const edits = row.edits.slice(0, -1);
    updateRow(store, row, { ...replaced, edits, editedAt: edits.length > 0 ? Date.now() : null });
  });
}

/** What `restore` would bring back. Format 1 kept no earlier words, so its edits hold the present ones. */
export function replacedIn(row: LessonRow): Words | null {
  const last = row.edits.at(-1) ?? {};
  const fields = differing(last, row);
  return fields.length > 0 ? only(fields, last) : null;
}

/** Takes a file's new words, but for the fields that the user has edited. There they wait behind the first edit. */
export function withWordsFrom(file: LessonWords, row: LessonRow): LessonWords & Pick<LessonRow, "edits"> {
  const firstEditOf = (field: Field) => row.edits.findIndex((replaced) => field in replaced);
  const firstEditedBy = (index: number) => FIELDS.filter((field) => firstEditOf(field) === index);
  const { cause, advice, related } = { ...row, ...only(firstEditedBy(-1), file) };
  const edits = row.edits.map((replaced, index) => ({ ...replaced, ...only(firstEditedBy(index), file) }));
  return { cause, advice, related, edits };
}

function differing(words: Words, row: LessonWords): Field[] {
  return FIELDS.filter((field) => words[field] !== undefined && !isDeepStrictEqual(words[field], row[field]));
}

function only(fields: readonly Field[], words: Words): Words {
  return Object.fromEntries(fields.map((field) => [field, words[field]]));
}

function changedMeanwhile(fields: readonly Field[]): Problem {
  const message = `The ${fields.join(" and ")} changed elsewhere while you were editing, so nothing was saved.`;
  return new Problem("usage", "edit-conflict", message, "Read what it says now, and save again to replace that.");
}
